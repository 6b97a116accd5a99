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

/** The rows with these cells set to a character, or blanked. */
export function painted(rows: readonly string[], cells: readonly Cell[], character: string | null): string[] {
  const layer = readLayer(rows);
  for (const cell of cells) {
    if (character === null) layer.delete(cell);
    else layer.set(cell, character);
  }
  return writeLayer(layer);
}

const plans = new WeakMap<Scenario, Layout>();

/** A draft's layout, in the editor's cells. */
export function planOf(scenario: Scenario): Layout {
  const floor = scenario.floor.length > 0 ? scenario.floor : ['.'];
  const plan = plans.get(scenario) ?? new Layout({ ...scenario, floor, start: [] });
  plans.set(scenario, plan);
  return plan;
}
