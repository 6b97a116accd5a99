import { memo, type ReactNode, type UIEvent, useLayoutEffect, useRef } from 'react';
import type { TableSnapshot } from '../../../shared/protocol.ts';
import { useShell } from '../../app/shell.ts';
import { Said, useWords } from '../../locales/language.tsx';
import { playWords } from '../../locales/play.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { useScoped } from '../play/useScoped.ts';
import { type Line, linesOf, type Story, storyOf } from './lines.ts';

type Step = TableSnapshot['log'][number];
type Read = (story: Story) => void;

function Entry({ line, onRead }: { line: Line; onRead: Read }): ReactNode {
  const { t, text } = useWords();
  const story = storyOf(line.message);
  return (
    <li data-line={line.kind} data-key={line.message.key}>
      {story ? (
        <button type="button" title={t(playWords.readAgain)} onClick={() => onRead(story)}>
          <Icon name="scroll-unfurled" /> {text(story.title)}
        </button>
      ) : (
        <Said message={line.message} />
      )}
    </li>
  );
}

const StepEntries = memo(function StepEntries({ step, onRead }: { step: Step; onRead: Read }): ReactNode {
  return linesOf([step]).map((line) => <Entry key={line.id} line={line} onRead={onRead} />);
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
      <h2 className="caption">{t(playWords.chronicle)}</h2>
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
            {log.map((step) => (
              <StepEntries key={step.step} step={step} onRead={onRead} />
            ))}
          </ol>
        </div>
      </div>
    </section>
  );
});
