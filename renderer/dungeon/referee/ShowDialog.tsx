import { type ReactNode, useState } from 'react';
import { MAX_NOTE_LENGTH } from '../../../shared/dungeon/model/commands.ts';
import { PictureField } from '../../editor/forms/art-fields.tsx';
import { Field } from '../../editor/forms/fields.tsx';
import { usePicture } from '../../library/usePicture.ts';
import { appWords } from '../../locales/app.ts';
import { formWords } from '../../locales/editor.ts';
import { useWords } from '../../locales/language.tsx';
import { showWords } from '../../locales/referee.ts';
import { Button } from '../../ui/Button.tsx';
import { Modal } from '../../ui/Modal.tsx';
import type { Handout } from './useHandoutDrop.ts';
import { useRuling } from './useRuling.ts';

const PREVIEW_SIDE = 512;
const MAX_TITLE_LENGTH = 80;

/** A last look before the heroes get it. A file's name is never its title, as it could give something away. */
export function ShowDialog({ handout, onClose }: { handout: Handout; onClose(): void }): ReactNode {
  const { t, language } = useWords();
  const [title, setTitle] = useState('');
  const [note, setNote] = useState(handout.note ?? '');
  const [picture, setPicture] = useState(handout.picture);
  const preview = usePicture(picture, PREVIEW_SIDE);
  const rule = useRuling(onClose);
  const untitled = picture ? showWords.picture : showWords.note;
  const text = note.trim();

  function show(): void {
    void rule({
      type: 'referee.show',
      title: title.trim() ? { [language]: title.trim() } : untitled,
      ...(text && { text: { [language]: text } }),
      ...(picture && { picture }),
    });
  }

  const actions = (
    <>
      <Button onClick={onClose}>{t(appWords.cancel)}</Button>
      <Button data-confirm tone="primary" disabled={!text && !picture} onClick={show}>
        {t(showWords.show)}
      </Button>
    </>
  );
  return (
    <Modal
      title={t(showWords.title)}
      icon="wood-frame"
      className="show-dialog"
      actions={actions}
      onClose={onClose}
    >
      <div className="form">
        {handout.fault && !picture && !text && (
          <p className="refused" role="alert">
            {handout.fault}
          </p>
        )}
        {preview && <img className="show-preview" src={preview} alt="" />}
        <div className="form-columns">
          <Field label={t(showWords.heading)}>
            {(id) => (
              <input
                id={id}
                className="input"
                data-autofocus
                maxLength={MAX_TITLE_LENGTH}
                placeholder={t(untitled)}
                value={title}
                onChange={({ target }) => setTitle(target.value)}
              />
            )}
          </Field>
          <PictureField label={t(formWords.picture)} value={picture} onChange={setPicture} />
        </div>
        <Field label={t(showWords.text)}>
          {(id) => (
            <textarea
              id={id}
              className="input"
              rows={picture ? 2 : 7}
              maxLength={MAX_NOTE_LENGTH}
              value={note}
              onChange={({ target }) => setNote(target.value)}
            />
          )}
        </Field>
      </div>
    </Modal>
  );
}
