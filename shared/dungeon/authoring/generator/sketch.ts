import type { z } from 'zod';
import { type Cell, cellAt, xOf, yOf } from '../../../grid/cell.ts';
import { type Edge, endsOf } from '../../../grid/edge.ts';
import type { scenarioSchema } from '../../model/scenario/schema.ts';
import type { DecorKind, DoorKind, Point } from '../../model/scenario/vocabulary.ts';
import { TERRAIN, type Terrain } from '../../model/terrain.ts';

type Written = z.input<typeof scenarioSchema>;
type TileDraft = Written['tiles'][string];
export type Geometry = Pick<Written, 'floor' | 'terrain' | 'tiles' | 'start' | 'doors' | 'decor'>;

const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
/** Past the alphabet, the first long run of characters that are each one code unit. */
const FIRST_IDEOGRAPH = 0x4e00;

const pointOf = (cell: Cell): Point => [xOf(cell), yOf(cell)];

/** A map being drawn. Its cells count from the top left corner. */
export class Sketch {
  /** Each cell's tile. */
  readonly floor = new Map<Cell, string>();
  readonly terrain = new Map<Cell, Terrain>();
  readonly decor = new Map<Cell, DecorKind>();
  private readonly tiles = new Map<string, TileDraft>();
  private readonly doors: NonNullable<Written['doors']> = [];

  /** Gives the new tile's key. */
  addTile(tile: TileDraft, cells: Iterable<Cell>): string {
    const key = LETTERS[this.tiles.size] ?? String.fromCodePoint(FIRST_IDEOGRAPH + this.tiles.size);
    this.tiles.set(key, tile);
    for (const cell of cells) this.floor.set(cell, key);
    return key;
  }

  /** Along a straight run of edges, from its north or west end. */
  addDoor(first: Edge, last: Edge, kind: DoorKind): void {
    const { x1, y1 } = endsOf(first);
    const { x2, y2 } = endsOf(last);
    this.doors.push({ from: [x1, y1], to: [x2, y2], kind });
  }

  private rows(characterAt: (cell: Cell) => string | undefined): string[] {
    let width = 0;
    let height = 0;
    for (const cell of this.floor.keys()) {
      width = Math.max(width, xOf(cell) + 1);
      height = Math.max(height, yOf(cell) + 1);
    }
    return Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => characterAt(cellAt(x, y)) ?? '.').join(''),
    );
  }

  finish(start: readonly Cell[]): Geometry {
    return {
      floor: this.rows((cell) => this.floor.get(cell)),
      terrain: this.rows((cell) => {
        const terrain = this.terrain.get(cell);
        return terrain && TERRAIN[terrain].character;
      }),
      tiles: Object.fromEntries(this.tiles),
      start: start.map(pointOf),
      doors: this.doors,
      decor: [...this.decor].map(([cell, kind]) => ({ kind, at: pointOf(cell) })),
    };
  }
}
