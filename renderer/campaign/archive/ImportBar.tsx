import { type ReactNode, useState } from 'react';
import { fileCause } from '../../../shared/files/causes.ts';
import { MAX_SHARED_BYTES, MAX_SHARED_MEGABYTES } from '../../../shared/files/limits.ts';
import type { ReplyOf } from '../../../shared/protocol.ts';
import { ARCHIVE_KINDS, type OnClash } from '../../../shared/routes/archive.ts';
import { useShell } from '../../app/shell.ts';
import { archiveWords } from '../../locales/campaign.ts';
import { useWords } from '../../locales/language.tsx';
import { FileButton } from '../../ui/FileButton.tsx';
import { Modal } from '../../ui/Modal.tsx';
import { ProblemList } from '../../ui/ProblemList.tsx';
import { ClashDialog } from './ClashDialog.tsx';

type Reply = ReplyOf<'archive.import'>;

const ACCEPTED = ARCHIVE_KINDS.map((kind) => `.oubliette-${kind}`).join(',');

/** The footer's button that takes in an exported game, hero or campaign, and its questions. */
export function ImportBar({ onImported }: { onImported(): void }): ReactNode {
  const { t, text } = useWords();
  const { ask } = useShell();
  const [last, setLast] = useState<{ file: File; reply: Reply } | null>(null);

  async function replyTo(file: File, onClash: OnClash): Promise<Reply | null> {
    const refused = (message: string): Reply => ({
      outcome: 'refused',
      problems: [{ severity: 'error', message }],
    });
    if (file.size > MAX_SHARED_BYTES)
      return refused(text(fileCause('tooLarge', { megabytes: MAX_SHARED_MEGABYTES }).text));
    const contents = await file.arrayBuffer().catch(() => null);
    if (!contents) return refused(t(archiveWords.unreadable));
    return ask('archive.import', { bytes: new Uint8Array(contents), onClash });
  }

  async function send(file: File, onClash: OnClash): Promise<void> {
    setLast(null);
    const reply = await replyTo(file, onClash);
    setLast(reply && { file, reply });
    if (reply?.outcome === 'imported') onImported();
  }

  const close = (): void => setLast(null);
  return (
    <>
      <FileButton data-import icon="open-folder" accept={ACCEPTED} onFile={(file) => send(file, 'ask')}>
        {t(archiveWords.import)}
      </FileButton>
      <p role="status" className="grow muted" data-imported={last?.reply.outcome === 'imported'}>
        {last?.reply.outcome === 'imported'
          ? t(archiveWords.imported, { title: last.reply.title })
          : t(archiveWords.importDetail)}
      </p>
      {last?.reply.outcome === 'clash' && (
        <ClashDialog clash={last.reply} onChoose={(choice) => send(last.file, choice)} onClose={close} />
      )}
      {last?.reply.outcome === 'refused' && (
        <Modal title={t(archiveWords.refusedTitle)} icon="hazard-sign" onClose={close}>
          <p>{t(archiveWords.refusedText, { name: last.file.name })}</p>
          <ProblemList problems={last.reply.problems} />
        </Modal>
      )}
    </>
  );
}
