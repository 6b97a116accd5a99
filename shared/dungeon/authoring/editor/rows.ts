import { derived, Recent } from '../../../core/memo.ts';
import { type Cell, cellAt, xOf, yOf } from '../../../grid/cell.ts';
import { isBlank, MAX_SIDE, type Point } from '../../model/scenario/vocabulary.ts';
import { isOnSheet, type Rectangle } from './layers.ts';

// A stroke changes a few rows of `floor` or of `terrain`. What is known of the others is remembered by their text.

export interface Row {
  characters: readonly string[];
  /** The columns of each character that is not blank. */
  columns: ReadonlyMap<string, readonly number[]>;
  count: number;
  /** The first column that is not blank. Infinity if there is none. */
  left: number;
  /** As the editor writes it: blanks are dots, and none trail. */
  text: string;
}

/** A cell with its character, or with none if it is blank. */
export type Mark = [Cell, string | undefined];

const NO_CHARACTERS: readonly string[] = [];
const known = new Recent<string, Row>(4 * MAX_SIDE);

function textOf(characters: readonly (string | undefined)[]): string {
  const dotted = Array.from(characters, (character = '.') => (isBlank(character) ? '.' : character));
  return dotted.slice(0, dotted.findLastIndex((character) => character !== '.') + 1).join('');
}

function readRow(text: string): Row {
  const characters = [...text];
  const columns = new Map<string, number[]>();
  let [count, left] = [0, Infinity];
  for (const [x, character] of characters.entries()) {
    if (isBlank(character)) continue;
    if (!columns.get(character)?.push(x)) columns.set(character, [x]);
    count++;
    left = Math.min(left, x);
  }
  const written = textOf(characters);
  return { characters, columns, count, left, text: written === text ? text : written };
}

export const rowOf = (text = ''): Row => known.get(text, () => readRow(text));
export const rowsOf = derived((rows: readonly string[]): readonly Row[] => rows.map((text) => rowOf(text)));

export function markAt(rows: readonly Row[], cell: Cell): string | undefined {
  const character = (rows[yOf(cell)]?.characters ?? NO_CHARACTERS)[xOf(cell)];
  return character === undefined || isBlank(character) ? undefined : character;
}

export const countOfMarks = (rows: readonly string[]): number =>
  rowsOf(rows).reduce((sum, { count }) => sum + count, 0);

/** In reading order. */
export function cellsMarked(rows: readonly Row[], character: string): Cell[] {
  const cells: Cell[] = [];
  for (const [y, { columns }] of rows.entries()) {
    for (const x of columns.get(character) ?? []) cells.push(cellAt(x, y));
  }
  return cells;
}

/** Each character that is used, with the first cell that has it. */
export const firstCellsOf = derived((rows: readonly string[]): ReadonlyMap<string, Cell> => {
  const firsts = new Map<string, Cell>();
  for (const [y, { columns }] of rowsOf(rows).entries()) {
    columns.forEach((xs, character) => {
      if (!firsts.has(character)) firsts.set(character, cellAt(xs[0] ?? 0, y));
    });
  }
  return firsts;
});

/** Null if every row is blank. */
export function extentOfRows(rows: readonly string[]): Rectangle | null {
  const [at, to]: [Point, Point] = [
    [Infinity, Infinity],
    [0, 0],
  ];
  for (const [y, { count, left, characters }] of rowsOf(rows).entries()) {
    if (count === 0) continue;
    [at[0], at[1]] = [Math.min(at[0], left), Math.min(at[1], y)];
    [to[0], to[1]] = [
      Math.max(
        to[0],
        characters.findLastIndex((character) => !isBlank(character)),
      ),
      y,
    ];
  }
  return at[0] === Infinity ? null : { at, to };
}

/** With no blank rows at the end. If they say the same as `former`, they are that very list. */
function settled(rows: readonly string[], former: string[]): string[] {
  const kept = rows.slice(0, rows.findLastIndex((row) => row !== '') + 1);
  return kept.length === former.length && kept.every((row, y) => row === former[y]) ? former : kept;
}

/** The rows with each of these cells set to its character, or blanked. A later mark wins. */
export function withMarks(rows: string[], marks: Iterable<Mark>): string[] {
  const touched = new Map<number, (string | undefined)[]>();
  for (const [cell, character] of marks) {
    if (!isOnSheet(cell)) continue;
    const characters = touched.get(yOf(cell)) ?? [...rowOf(rows[yOf(cell)]).characters];
    characters[xOf(cell)] = character;
    touched.set(yOf(cell), characters);
  }
  const result: (string | undefined)[] = rowsOf(rows).map(({ text }) => text);
  for (const [y, characters] of touched) result[y] = textOf(characters);
  return settled(
    Array.from(result, (row = '') => row),
    rows,
  );
}

/** The rows with these cells set to a character, or blanked. */
export function painted(rows: string[], cells: readonly Cell[], character: string | null): string[] {
  return withMarks(
    rows,
    cells.map((cell) => [cell, character ?? undefined]),
  );
}

/** Equal rows of terrain lie over different floors, so each place in the list has its own memory. */
const latestOverFloor: { terrain: Row; floor: Row; text: string }[] = [];

/** The terrain, without any that lies on rock. */
export function keptOnFloor(terrainRows: string[], floorRows: readonly string[]): string[] {
  const floors = rowsOf(floorRows);
  const texts = rowsOf(terrainRows).map((terrain, y) => {
    const floor = floors[y] ?? rowOf();
    const latest = latestOverFloor[y];
    if (latest?.terrain === terrain && latest.floor === floor) return latest.text;
    const kept = textOf(
      terrain.characters.map((mark, x) => (isBlank(floor.characters[x] ?? '.') ? '.' : mark)),
    );
    const text = kept === terrain.text ? terrain.text : kept;
    latestOverFloor[y] = { terrain, floor, text };
    return text;
  });
  return settled(texts, terrainRows);
}

const shiftedAcross = new WeakMap<Row, { by: number; text: string }>();

function shiftedRow(row: Row, by: number): string {
  const latest = shiftedAcross.get(row);
  if (latest?.by === by) return latest.text;
  const moved = by < 0 ? row.characters.slice(-by) : [...'.'.repeat(by), ...row.characters];
  const text = textOf(moved.slice(0, MAX_SIDE));
  shiftedAcross.set(row, { by, text });
  return text;
}

/** Whatever leaves the sheet is lost. */
export function shiftedRows(rows: string[], [across, down]: Point): string[] {
  const texts = rowsOf(rows).map((row) => shiftedRow(row, across));
  const moved = down < 0 ? texts.slice(-down) : [...Array<string>(down).fill(''), ...texts];
  return settled(moved.slice(0, MAX_SIDE), rows);
}
