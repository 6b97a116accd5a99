import { derived } from '../../../../core/memo.ts';
import type { Cell } from '../../../../grid/cell.ts';
import type { Edge } from '../../../../grid/edge.ts';
import type { Frame } from '../../../model/scenario/frame.ts';
import { layoutOf } from '../../../model/scenario/layout.ts';
import type { DoorSpec, Scenario } from '../../../model/scenario/schema.ts';
import type { Terrain } from '../../../model/terrain.ts';

export interface GroundTile {
  key: string;
  cells: Cell[];
}

/** What the checks ask of a map. A `Layout` knows it all at once, and the editor's plan finds it out on demand. */
export interface Ground extends Frame {
  readonly tiles: readonly GroundTile[];
  readonly terrain: { get(cell: Cell): Terrain | undefined };
  readonly walls: { has(edge: Edge): boolean };
  readonly stairs: ReadonlyMap<Cell, Cell>;
  tileAt(cell: Cell): GroundTile | undefined;
  doorAt(edge: Edge): { spec: DoorSpec } | undefined;
}

/** The spaces that one walk over the map has reached. */
export interface Trodden {
  readonly size: number;
  has(cell: Cell): boolean;
  /** Takes in a new space, and maybe others that surely come with it. Puts in `pending` those to take steps from. */
  enter(cell: Cell, pending: Cell[]): void;
  /** Once it is reached, that space must be one of those to take steps from. */
  watch(cell: Cell): void;
}

/** The lists that may hold thousands of entries. */
export type LongList =
  | 'walls'
  | 'doors'
  | 'monsters'
  | 'treasure'
  | 'traps'
  | 'decor'
  | 'regions'
  | 'ramps'
  | 'boulders'
  | 'levers'
  | 'escorts'
  | 'objects';
type EntryOf<List extends LongList> = NonNullable<Scenario[List]>[number];

/** How the checks look at a scenario: a file is looked at whole, and a draft only where it may be at fault. */
export interface Survey {
  readonly ground: Ground;
  /** The entries of a list that are to be checked, each with its index, in order. */
  entries<List extends LongList>(list: List): Iterable<[number, EntryOf<List>]>;
  tileKeys(): readonly string[];
  cellsOf(tileKey: string): Cell[];
  firstCellOf(tileKey: string): Cell | undefined;
  newWalk(): Trodden;
}

/** A walk that takes its steps from every space. */
export class EverySpace extends Set<Cell> implements Trodden {
  enter(cell: Cell, pending: Cell[]): void {
    this.add(cell);
    pending.push(cell);
  }

  watch(): void {}
}

export function allEntries<List extends LongList>(
  scenario: Scenario,
  list: List,
): Iterable<[number, EntryOf<List>]> {
  const entries: readonly unknown[] = scenario[list] ?? [];
  return entries.entries() as Iterable<[number, EntryOf<List>]>;
}

const tilesByKey = derived(
  (scenario: Scenario) => new Map(layoutOf(scenario).tiles.map((tile) => [tile.key, tile])),
);

export const wholeSurvey = derived((scenario: Scenario): Survey => {
  const cellsOf = (key: string): Cell[] => tilesByKey(scenario).get(key)?.cells ?? [];
  return {
    // No layout may be built before the limits have been checked.
    get ground() {
      return layoutOf(scenario);
    },
    entries: (list) => allEntries(scenario, list),
    tileKeys: () => Object.keys(scenario.tiles),
    cellsOf,
    firstCellOf: (key) => cellsOf(key)[0],
    newWalk: () => new EverySpace(),
  };
});
