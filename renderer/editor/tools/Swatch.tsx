import { memo, type ReactNode } from 'react';
import type { DecorKind, Theme } from '../../../shared/dungeon/model/scenario/vocabulary.ts';
import type { Terrain } from '../../../shared/dungeon/model/terrain.ts';
import { cellAt } from '../../../shared/grid/cell.ts';
import { paintPatch } from '../../board/ground/paint-patch.ts';

const PIXELS = 64;

interface Props {
  theme: Theme;
  terrain?: Terrain | null;
  decor?: DecorKind;
}

function paintSwatch(canvas: HTMLCanvasElement | null, { theme, terrain, decor }: Props): void {
  const brush = canvas?.getContext('2d', { willReadFrequently: true });
  if (!brush) return;
  const laid = { cell: cellAt(0, 0), hidden: false };
  brush.setTransform(PIXELS, 0, 0, PIXELS, 0, 0);
  paintPatch(brush, {
    box: { x: 0, y: 0, width: 1, height: 1 },
    floor: [{ ...laid, theme, isPictured: false }],
    terrain: terrain ? [{ ...laid, kind: terrain }] : [],
    decor: decor ? [{ ...laid, kind: decor, corner: 0 }] : [],
    backdrops: [],
    walls: [],
    brinks: [],
    zoneBorders: [],
    stairs: [],
    lights: [],
  });
}

/** One space of ground, painted as the board paints it. */
export const Swatch = memo(function Swatch(props: Props): ReactNode {
  return (
    <canvas
      className="editor-swatch"
      width={PIXELS}
      height={PIXELS}
      ref={(canvas) => paintSwatch(canvas, props)}
    />
  );
});
