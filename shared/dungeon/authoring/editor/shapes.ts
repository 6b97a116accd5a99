import type { Cell } from '../../../grid/cell.ts';
import type { Point } from '../../model/scenario/vocabulary.ts';
import { pointOf, readLayer, rectangleRound } from './layers.ts';
import { motionOnto, movedCell } from './motion.ts';

/** The pieces of floor that can be stamped. */
export const SHAPES = {
  bend: ['##..', '##..', '####', '####'],
  junction: ['######', '######', '..##..', '..##..'],
  crossing: ['..##..', '..##..', '######', '######', '..##..', '..##..'],
  corner: ['####...', '####...', '####...', '#######', '#######', '#######', '#######'],
  chapel: ['..##..', '.####.', '######', '######', '######', '######', '######'],
  rotunda: ['..####..', '.######.', '########', '########', '########', '########', '.######.', '..####..'],
  cloister: ['########', '########', '##....##', '##....##', '##....##', '########', '########'],
  cavern: ['..###....', '.######..', '########.', '#########', '.########', '.######..', '...###...'],
} as const;
export type ShapeName = keyof typeof SHAPES;
export const SHAPE_NAMES = Object.keys(SHAPES) as ShapeName[];

/** A shape's cells, turned, with its middle on a point. */
export function stampedCells(rows: readonly string[], turns: number, at: Point): Cell[] {
  const cells = [...readLayer(rows).keys()];
  const motion = motionOnto(rectangleRound(cells.map(pointOf)), turns, at);
  return cells.map((cell) => movedCell(cell, motion));
}
