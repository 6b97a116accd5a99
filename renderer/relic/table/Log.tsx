import { memo, type ReactNode, useState } from 'react';
import type { Message } from '../../../shared/core/message.ts';
import type { LocalText } from '../../../shared/core/text.ts';
import type { TableSnapshot } from '../../../shared/protocol.ts';
import { isAbout, summaryOf, turnsIn } from '../../../shared/relic/view/summary.ts';
import { useShell } from '../../app/shell.ts';
import { Said, useWords } from '../../locales/language.tsx';
import { playWords } from '../../locales/play.ts';
import { relicTableWords } from '../../locales/relic.ts';
import { Button } from '../../ui/Button.tsx';
import { positioned } from '../../ui/positioned.ts';
import { useRelic } from './relic-context.ts';

type Entry = TableSnapshot['log'][number];

export function Lines({ events }: { events: readonly Message[] }): ReactNode {
  return positioned(events).map(([position, message]) => (
    <li key={position} data-key={message.key}>
      <Said message={message} />
    </li>
  ));
}

/** A bot's turn in a few words, which a click unfolds. */
function BriefTurn({ events, bot }: { events: Message[]; bot: LocalText }): ReactNode {
  const { t, say } = useWords();
  const [isUnfolded, setUnfolded] = useState(false);
  const [heading, rest] = [events.slice(0, 1), events.slice(1)];
  const summary = summaryOf(bot, rest);
  const deeds = summary.filter(({ key }) => key.startsWith('relic.brief.'));
  return (
    <>
      <Lines events={heading} />
      {deeds.length > 0 && (
        <li>
          <button
            type="button"
            className="relic-brief"
            title={t(relicTableWords.unfold)}
            aria-expanded={isUnfolded}
            onClick={() => setUnfolded(!isUnfolded)}
          >
            {deeds.map(say).join(' ')}
          </button>
        </li>
      )}
      <Lines events={isUnfolded ? rest : summary.filter((line) => !deeds.includes(line))} />
    </>
  );
}

function Turn({ events, bot }: { events: Message[]; bot: LocalText | undefined }): ReactNode {
  return bot ? <BriefTurn events={events} bot={bot} /> : <Lines events={events} />;
}

/** Each snapshot brings its log afresh, and wording all of it again would slow every step. */
const WordedTurn = memo(Turn, (before, after) => JSON.stringify(before) === JSON.stringify(after));

export function LogLines({ log }: { log: readonly Entry[] }): ReactNode {
  const bots = useRelic().view.players.filter(({ bot }) => bot);
  // A turn is known by its first line, so that it stays unfolded as older steps leave the page.
  const keys = new Map(
    log.flatMap(({ step, events }) => events.map((event, at) => [event, `${step} ${at}`])),
  );
  const botOf = ([first]: Message[]): LocalText | undefined =>
    bots.find(({ name }) => first?.key === 'relic.heading.turn' && isAbout(first, name))?.name;
  return (
    <ol className="relic-lines">
      {turnsIn(log.flatMap(({ events }) => events)).map((events) => (
        <WordedTurn key={events[0] && keys.get(events[0])} events={events} bot={botOf(events)} />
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
