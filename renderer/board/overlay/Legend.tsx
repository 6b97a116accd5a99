import { memo, type ReactNode } from 'react';
import type { Offer } from '../../../shared/dungeon/view/schema.ts';
import { reachWords } from '../../locales/board.ts';
import { dangerWords } from '../../locales/danger.ts';
import { useWords } from '../../locales/language.tsx';
import { reachPicture } from '../art/marks.ts';
import { REACH_KINDS, type ReachKind, reachOf } from '../offers/reach.ts';

const SWATCH_PIXELS = 64;
/** The small marks are enlarged to fill their swatch. */
const SWATCH_ZOOM: Record<ReachKind, number> = { walk: 1, run: 2.8, fatigue: 2.8, risky: 2.4 };

function paintSwatch(canvas: HTMLCanvasElement | null, kind: ReachKind): void {
  // A canvas that the GPU holds is wiped when its process dies.
  const brush = canvas?.getContext('2d', { willReadFrequently: true });
  if (!brush) return;
  const scale = SWATCH_PIXELS * SWATCH_ZOOM[kind];
  brush.reset();
  brush.setTransform(scale, 0, 0, scale, SWATCH_PIXELS / 2, SWATCH_PIXELS / 2);
  reachPicture(kind).paint(brush);
}

/** Explains the marks on the floor, when there is more than one kind. */
export const Legend = memo(function Legend({ offers }: { offers: Offer[] }): ReactNode {
  const { t } = useWords();
  const shown = new Set(reachOf(offers).values());
  if (shown.size < 2) return null;
  return (
    <ul className="board-note board-legend" aria-hidden="true">
      {REACH_KINDS.filter((kind) => shown.has(kind)).map((kind) => (
        <li key={kind}>
          <canvas width={SWATCH_PIXELS} height={SWATCH_PIXELS} ref={(canvas) => paintSwatch(canvas, kind)} />
          {t(reachWords[kind])}
        </li>
      ))}
    </ul>
  );
});

/** Explains the marks round a monster that is pointed at. */
export function MonsterLegend(): ReactNode {
  const { t } = useWords();
  return (
    <ul className="board-note board-legend" aria-hidden="true" data-monster-reach>
      {(['reach', 'strike'] as const).map((key) => (
        <li key={key}>
          <span className="board-key" data-key={key} />
          {t(dangerWords[key])}
        </li>
      ))}
    </ul>
  );
}
