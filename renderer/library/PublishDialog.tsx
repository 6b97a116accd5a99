import { type ReactNode, useState } from 'react';
import { type ExportFormat, suitsCampaign } from '../../shared/dungeon/authoring/bundle/export-formats.ts';
import type { Source } from '../../shared/routes/library.ts';
import { useShell } from '../app/shell.ts';
import { saveFile } from '../host/save-file.ts';
import { useWords } from '../locales/language.tsx';
import { formatWords, publishWords as words } from '../locales/library.ts';
import { Icon } from '../ui/Icon.tsx';
import { Modal } from '../ui/Modal.tsx';
import { ProblemList } from '../ui/ProblemList.tsx';
import { AuthorsWarnings, type Problems } from './InboxDialogs.tsx';
import { signal } from './opening.ts';

type Choice = keyof typeof formatWords;

const ICONS: Record<Choice, string> = {
  bundle: 'cardboard-box-closed',
  install: 'bookshelf',
  booklet: 'open-book',
  uvtt: 'chess-rook',
  overlordMap: 'treasure-map',
  heroesMap: 'scroll-unfurled',
};

function choicesFor(source: Source): Choice[] {
  const isShelved = 'kind' in source;
  const isCampaign = isShelved ? source.kind === 'campaign' : 'campaign' in source;
  return (Object.keys(ICONS) as Choice[]).filter((choice) =>
    choice === 'install' ? !isShelved : !isCampaign || suitsCampaign(choice),
  );
}

/** Every way of handing on a draft, or something from the library. */
export function PublishDialog({ source, onClose }: { source: Source; onClose(): void }): ReactNode {
  const { t } = useWords();
  const { ask } = useShell();
  const [busy, setBusy] = useState<Choice | null>(null);
  const [report, setReport] = useState<{ name: string | null; problems: Problems } | null>(null);

  async function write(format: ExportFormat & Choice): Promise<void> {
    setBusy(format);
    const reply = await ask('library.export', { source, format });
    setBusy(null);
    if (reply?.file) saveFile(reply.file.name, reply.file.bytes);
    if (reply) setReport({ name: reply.file?.name ?? null, problems: reply.problems });
  }

  function install(): void {
    onClose();
    signal('arrived', { source, name: t(words.draft), playAtOnce: false });
  }

  const title = t('kind' in source ? words.export : words.publish);
  return (
    <Modal className="library-dialog publish" icon="quill-ink" title={title} onClose={onClose}>
      <div className="publish-choices">
        {choicesFor(source).map((choice) => (
          <button
            key={choice}
            type="button"
            className="card"
            data-format={choice}
            aria-disabled={busy !== null}
            onClick={() => busy === null && (choice === 'install' ? install() : write(choice))}
          >
            <Icon name={busy === choice ? 'hourglass' : ICONS[choice]} />
            <span className="stack tight">
              <b>{t(formatWords[choice].name)}</b>
              <small>{t(formatWords[choice].detail)}</small>
            </span>
          </button>
        ))}
      </div>
      {report && (
        <div className="stack" role="status">
          <p className={report.name ? 'muted' : 'refused'}>
            {report.name ? t(words.written, { name: report.name }) : t(words.notWritten)}
          </p>
          {report.name ? (
            <AuthorsWarnings problems={report.problems} />
          ) : (
            <ProblemList problems={report.problems} />
          )}
        </div>
      )}
    </Modal>
  );
}
