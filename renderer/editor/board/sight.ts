import { type Rectangle, rectangleRound } from '../../../shared/dungeon/authoring/editor/layers.ts';
import type { Point } from '../../../shared/dungeon/model/scenario/vocabulary.ts';
import type { Box } from '../../board/geometry.ts';

/** A pan lays things out afresh once in this many spaces. */
const STEP = 8;
/** A caption or a frame may show while its own space does not. */
const OVERHANG = 2;

export const rectangleOfBoxes = (boxes: readonly Box[]): Rectangle =>
  rectangleRound(
    boxes.flatMap(({ x, y, width, height }): Point[] => [
      [x, y],
      [x + width - 1, y + height - 1],
    ]),
  );

/** The spaces in sight and a few more. It stays the same through a small pan. */
export function spacesRound({ x, y, width, height }: Box): Rectangle {
  const before = (at: number): number => Math.floor((at - OVERHANG) / STEP) * STEP;
  const after = (at: number): number => Math.ceil((at + OVERHANG) / STEP) * STEP - 1;
  return { at: [before(x), before(y)], to: [after(x + width), after(y + height)] };
}
