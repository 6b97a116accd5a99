import { memo, type ReactNode, type UIEvent, useLayoutEffect, useRef, useState } from 'react';
import type { TableSnapshot } from '../../../shared/protocol.ts';
import { useShell } from '../../app/shell.ts';
import { filterWords } from '../../locales/chronicle.ts';
import { Said, useWords } from '../../locales/language.tsx';
import { playWords } from '../../locales/play.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { usePlay } from '../play/play-context.ts';
import { useScoped } from '../play/useScoped.ts';
import { BlowLine } from './BlowLine.tsx';
import { foldBlows } from './blows.ts';
import { FilterMenu } from './FilterMenu.tsx';
import { type Filter, filtered } from './filter.ts';
import { type Line, linesOf, type Story, storyOf } from './lines.ts';

type Read = (story: Story) => void;

const PlainLine = memo(function PlainLine({
  kind,
  message,
  onRead,
}: Pick<Line, 'kind' | 'message'> & { onRead: Read }): ReactNode {
  const { t, text } = useWords();
  const story = storyOf(message);
  return (
    <li data-line={kind} data-key={message.key}>
      {story ? (
        <button type="button" title={t(playWords.readAgain)} onClick={() => onRead(story)}>
          <Icon name="scroll-unfurled" /> {text(story.title)}
        </button>
      ) : (
        <Said message={message} />
      )}
    </li>
  );
});

export const Chronicle = memo(function Chronicle({
  snapshot,
  onRead,
}: {
  snapshot: TableSnapshot;
  onRead: Read;
}): ReactNode {
  const { t } = useWords();
  const { ask } = useShell();
  const scroller = useRef<HTMLDivElement>(null);
  const isScrolledBack = useRef(false);
  // Earlier pages belong to one snapshot: an undo or a change of seat rewrites what may be read.
  const [earlier, setEarlier] = useScoped<TableSnapshot['log']>(snapshot);
  const log = [...(earlier ?? []), ...snapshot.log];
  const firstStep = log[0]?.step ?? 0;
  const [filter, setFilter] = useState<Filter>('all');
  const entries = foldBlows(linesOf(log));
  const shown = filtered(entries, filter);
  const underWay = usePlay().view.attack && entries.findLast(({ sums }) => sums);

  // The list is laid out from its foot, so 0 is its newest line. Scrolling forces a layout, so it is not done idly.
  useLayoutEffect(() => {
    if (isScrolledBack.current && snapshot.log.length > 0) scroller.current?.scrollTo({ top: 0 });
  }, [snapshot]);

  function onScroll({ currentTarget }: UIEvent): void {
    isScrolledBack.current = currentTarget.scrollTop !== 0;
  }

  async function readEarlier(): Promise<void> {
    const page = await ask('table.log', { before: firstStep });
    if (page) setEarlier([...page, ...(earlier ?? [])]);
  }

  return (
    <section className="chronicle" data-chronicle>
      <header className="row">
        <h2 className="caption grow">{t(playWords.chronicle)}</h2>
        <FilterMenu filter={filter} onPick={setFilter} />
      </header>
      <div
        ref={scroller}
        className="chronicle-scroll scrolls"
        onScroll={onScroll}
        role="log"
        aria-label={t(playWords.chronicle)}
      >
        <div>
          {firstStep > 0 && (
            <Button className="button-small" onClick={readEarlier}>
              {t(playWords.earlier)}
            </Button>
          )}
          <ol>
            {shown.map((entry) =>
              entry.sums ? (
                <BlowLine key={entry.id} blow={entry} isUnderWay={entry === underWay} />
              ) : (
                <PlainLine key={entry.id} kind={entry.kind} message={entry.message} onRead={onRead} />
              ),
            )}
          </ol>
          {shown.length === 0 && <p className="muted">{t(filterWords.nothing)}</p>}
        </div>
      </div>
    </section>
  );
});
