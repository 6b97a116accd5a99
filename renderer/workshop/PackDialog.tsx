import { type ReactNode, useState } from 'react';
import { uniqueId } from '../../shared/dungeon/authoring/editor/names.ts';
import { Field } from '../editor/forms/fields.tsx';
import { LocalField } from '../editor/forms/typed-fields.tsx';
import { useListing } from '../host/useListing.ts';
import { OpenFileButton } from '../library/OpenFileButton.tsx';
import { useInstalled } from '../library/opening.ts';
import { formWords } from '../locales/editor.ts';
import { useWords } from '../locales/language.tsx';
import { packWords } from '../locales/packs.ts';
import { workshopWords as words } from '../locales/workshop.ts';
import { Button } from '../ui/Button.tsx';
import { Modal } from '../ui/Modal.tsx';
import type { Bench } from './useBench.ts';

interface Props {
  bench: Bench;
  onSwitch(packId: string): void;
  onClose(): void;
}

/** The pack's name and author, and the way to another pack. */
export function PackDialog({ bench, onSwitch, onClose }: Props): ReactNode {
  const { t, text } = useWords();
  const [installed, readInstalled] = useListing('packs.list');
  useInstalled(readInstalled);
  const [{ name, author }, setTitle] = useState({ name: bench.pack.name, author: bench.pack.author });
  const others = installed?.filter(({ id, counts }) => counts && id !== bench.pack.id) ?? [];

  function retitle(title: { name: typeof name; author: typeof author }): void {
    setTitle(title);
    bench.rename(title.name, title.author);
  }

  return (
    <Modal title={t(words.pack)} icon="open-chest" onClose={onClose}>
      <div className="form">
        <LocalField
          label={t(formWords.name)}
          value={name}
          onChange={(next) => retitle({ name: next, author })}
        />
        <Field label={t(words.author)}>
          {(id) => (
            <input
              id={id}
              className="input"
              maxLength={200}
              value={author ?? ''}
              onChange={({ target }) => retitle({ name, author: target.value || undefined })}
            />
          )}
        </Field>
      </div>
      <h3 className="caption">{t(words.otherPacks)}</h3>
      <div className="wrap">
        {others.map((other) => (
          <Button key={other.id} data-pack={other.id} onClick={() => onSwitch(other.id)}>
            {text(other.name)}
          </Button>
        ))}
        <Button data-new-pack onClick={() => onSwitch(uniqueId('pack'))}>
          + {t(words.newPack)}
        </Button>
        <OpenFileButton>{t(packWords.add)}</OpenFileButton>
      </div>
    </Modal>
  );
}
