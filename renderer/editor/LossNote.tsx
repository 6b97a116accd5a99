import type { ReactNode } from 'react';
import { lossWords, tallyWords } from '../locales/editor-losses.ts';
import { useWords } from '../locales/language.tsx';
import { Button } from '../ui/Button.tsx';
import { useOpenDesk } from './desk.ts';

const MOST_NAMES = 5;

/** Says what the last edit took away, until the next one. */
export function LossNote(): ReactNode {
  const { t, text } = useWords();
  const { losses, undo } = useOpenDesk();
  if (losses.length === 0 || !undo) return null;
  const names = losses.flatMap((loss) => ('name' in loss ? text(loss.name) : []));
  const parts = [
    ...names.slice(0, MOST_NAMES),
    ...(names.length > MOST_NAMES ? [t(lossWords.more, { count: names.length - MOST_NAMES })] : []),
    ...losses.flatMap((loss) => ('tally' in loss ? t(tallyWords[loss.tally], { count: loss.count }) : [])),
  ];
  return (
    <div className="editor-losses" role="status" data-losses>
      <p>{t(lossWords.removed, { things: parts.join(', ') })}</p>
      <Button className="button-small" icon="anticlockwise-rotation" onClick={undo}>
        {t(lossWords.undo)}
      </Button>
    </div>
  );
}
