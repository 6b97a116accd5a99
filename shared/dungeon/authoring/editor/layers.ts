import { derived } from '../../../core/memo.ts';
import { type Cell, cellAt, xOf, yOf } from '../../../grid/cell.ts';
import { footprint, placeAt } from '../../../grid/footprint.ts';
import { Layout } from '../../model/scenario/layout.ts';
import type { Scenario } from '../../model/scenario/schema.ts';
import { isBlank, MAX_SIDE, type Point } from '../../model/scenario/vocabulary.ts';

/** In the editor, cells count from the corner of `floor`, and not from the first start space as in a game. */
export const cellOf = ([x, y]: Point): Cell => cellAt(x, y);
export const pointOf = (cell: Cell): Point => [xOf(cell), yOf(cell)];
export const isOnSheet = (cell: Cell): boolean => pointOf(cell).every((at) => at >= 0 && at < MAX_SIDE);

/** The top left and the bottom right cell of a rectangle. */
export interface Rectangle {
  at: Point;
  to: Point;
}

export function rectangleRound(points: readonly Point[]): Rectangle {
  const extreme = (pick: (a: number, b: number) => number): Point =>
    points.reduce((best, [x, y]) => [pick(best[0], x), pick(best[1], y)], points[0] ?? [0, 0]);
  return { at: extreme(Math.min), to: extreme(Math.max) };
}

export const grownBy = ({ at, to }: Rectangle, margin: number): Rectangle => ({
  at: [at[0] - margin, at[1] - margin],
  to: [to[0] + margin, to[1] + margin],
});

export const overlap = (a: Rectangle, b: Rectangle): boolean =>
  a.at[0] <= b.to[0] && b.at[0] <= a.to[0] && a.at[1] <= b.to[1] && b.at[1] <= a.to[1];

export const rectangleOfCells = (cells: readonly Cell[]): Rectangle => rectangleRound(cells.map(pointOf));

export function cellsOfRectangle({ at, to }: Rectangle): Cell[] {
  return footprint([to[0] - at[0] + 1, to[1] - at[1] + 1], placeAt(cellOf(at)));
}

/** The characters of `floor` or of `terrain`, without the blanks. */
export type Layer = Map<Cell, string>;

export function readLayer(rows: readonly string[]): Layer {
  const layer: Layer = new Map();
  for (const [y, row] of rows.entries()) {
    for (const [x, character] of [...row].entries()) {
      if (!isBlank(character)) layer.set(cellAt(x, y), character);
    }
  }
  return layer;
}

export function writeLayer(layer: Layer): string[] {
  const rows: string[][] = [];
  for (const [cell, character] of layer) {
    if (!isOnSheet(cell)) continue;
    const row = rows[yOf(cell)] ?? [];
    row[xOf(cell)] = character;
    rows[yOf(cell)] = row;
  }
  return Array.from(rows, (row = []) => Array.from(row, (character = '.') => character).join(''));
}

/** A whole scenario's layout, in the editor's cells. A stroke asks `planOf` instead, which reads only what it needs. */
export const sheetLayoutOf = derived(
  (scenario: Scenario) =>
    new Layout({ ...scenario, floor: scenario.floor.length > 0 ? scenario.floor : ['.'], start: [] }),
);
