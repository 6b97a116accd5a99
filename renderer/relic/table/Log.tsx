import { memo, type ReactNode, useState } from 'react';
import type { TableSnapshot } from '../../../shared/protocol.ts';
import { useShell } from '../../app/shell.ts';
import { Said, useWords } from '../../locales/language.tsx';
import { playWords } from '../../locales/play.ts';
import { Button } from '../../ui/Button.tsx';
import { positioned } from '../../ui/positioned.ts';

type Entry = TableSnapshot['log'][number];

function StepLines({ entry }: { entry: Entry }): ReactNode {
  return positioned(entry.events).map(([position, message]) => (
    <li key={position} data-key={message.key}>
      <Said message={message} />
    </li>
  ));
}

/** Each snapshot brings its log afresh, and wording all of it again would slow every step. */
const WordedStep = memo(StepLines, (before, after) => JSON.stringify(before) === JSON.stringify(after));

export function LogLines({ log }: { log: readonly Entry[] }): ReactNode {
  return (
    <ol className="relic-lines">
      {log.map((entry) => (
        <WordedStep key={entry.step} entry={entry} />
      ))}
    </ol>
  );
}

export function Log({ snapshot }: { snapshot: TableSnapshot }): ReactNode {
  const { t } = useWords();
  const { ask } = useShell();
  // Earlier pages belong to one snapshot, since an undo rewrites the log.
  const [earlier, setEarlier] = useState<{ of: TableSnapshot; log: Entry[] } | null>(null);
  const log = earlier?.of === snapshot ? earlier.log : snapshot.log;
  const firstStep = log[0]?.step ?? 0;

  async function readEarlier(): Promise<void> {
    const page = await ask('table.log', { before: firstStep });
    if (page) setEarlier({ of: snapshot, log: [...page, ...log] });
  }

  return (
    <section className="relic-log">
      <h2 className="caption">{t(playWords.chronicle)}</h2>
      <div className="scrolls" role="log" aria-label={t(playWords.chronicle)}>
        <div>
          {firstStep > 0 && (
            <Button className="button-small" onClick={readEarlier}>
              {t(playWords.earlier)}
            </Button>
          )}
          <LogLines log={log} />
        </div>
      </div>
    </section>
  );
}
