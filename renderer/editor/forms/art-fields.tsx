import { type ReactNode, useState } from 'react';
import { useShell } from '../../app/shell.ts';
import { usePicture } from '../../library/usePicture.ts';
import { formWords } from '../../locales/editor.ts';
import { useWords } from '../../locales/language.tsx';
import { Button, CloseButton } from '../../ui/Button.tsx';
import { FileButton } from '../../ui/FileButton.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { searchIcons } from '../../ui/icon-search.ts';
import { Modal } from '../../ui/Modal.tsx';
import { Field } from './fields.tsx';

const ICONS_SHOWN = 120;
const THUMBNAIL_SIDE = 128;

function IconDialog({ onPick, onClose }: { onPick(icon: string): void; onClose(): void }): ReactNode {
  const { t } = useWords();
  const [query, setQuery] = useState('');
  const icons = searchIcons(query).slice(0, ICONS_SHOWN);
  return (
    <Modal title={t(formWords.icon)} className="icon-dialog" onClose={onClose}>
      <input
        className="input"
        type="search"
        data-autofocus
        aria-label={t(formWords.searchIcons)}
        placeholder={t(formWords.searchIcons)}
        value={query}
        onChange={({ target }) => setQuery(target.value)}
      />
      <div className="editor-chips scrolls">
        {icons.map((icon) => (
          <button key={icon} type="button" title={icon} aria-label={icon} onClick={() => onPick(icon)}>
            <Icon name={icon} />
          </button>
        ))}
        {icons.length === 0 && <p className="muted">{t(formWords.noIcon)}</p>}
      </div>
    </Modal>
  );
}

export function IconField({
  value,
  onChange,
}: {
  value: string | undefined;
  onChange(icon: string): void;
}): ReactNode {
  const { t } = useWords();
  const [isOpen, setOpen] = useState(false);
  function pick(icon: string): void {
    onChange(icon);
    setOpen(false);
  }
  return (
    <>
      <Field label={t(formWords.icon)}>
        {(id) => (
          <Button id={id} className="art-button" icon={value} onClick={() => setOpen(true)}>
            {t(formWords.choose)}
          </Button>
        )}
      </Field>
      {isOpen && <IconDialog onPick={pick} onClose={() => setOpen(false)} />}
    </>
  );
}

interface PictureProps {
  label: string;
  value: string | undefined;
  /** A new picture comes with its width in pixels. */
  onChange(hash: string | undefined, width?: number): void;
}

/** A picture of the author's own, chosen from a file or dropped on the field. */
export function PictureField({ label, value, onChange }: PictureProps): ReactNode {
  const { t } = useWords();
  const { ask } = useShell();
  const [fault, setFault] = useState('');
  const url = usePicture(value ?? null, THUMBNAIL_SIDE);

  async function take(file: File | undefined): Promise<void> {
    const reply = file && (await ask('pictures.add', { bytes: new Uint8Array(await file.arrayBuffer()) }));
    if (!reply) return;
    setFault(reply.picture ? '' : reply.problems.map(({ message }) => message).join(' '));
    if (reply.picture) onChange(reply.picture.hash, reply.picture.width);
  }

  return (
    <Field label={label}>
      {(id) => (
        <>
          <div className="row tight">
            <FileButton
              id={id}
              className="art-button grow"
              icon={url ? undefined : 'wood-frame'}
              accept="image/*"
              onFile={take}
              onDragOver={(event) => event.preventDefault()}
              onDrop={(event) => {
                event.preventDefault();
                void take(event.dataTransfer.files[0]);
              }}
            >
              {url && <img src={url} alt="" />}
              {t(formWords.choose)}
            </FileButton>
            {value && <CloseButton aria-label={t(formWords.remove)} onClick={() => onChange(undefined)} />}
          </div>
          {fault && (
            <small className="refused" role="alert">
              {fault}
            </small>
          )}
        </>
      )}
    </Field>
  );
}
