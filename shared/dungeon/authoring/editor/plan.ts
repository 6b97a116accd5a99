import { derived } from '../../../core/memo.ts';
import { type Cell, xOf, yOf } from '../../../grid/cell.ts';
import { cellsBeside, type Edge } from '../../../grid/edge.ts';
import { Frame } from '../../model/scenario/frame.ts';
import type { DoorSpec, Scenario, TileSpec } from '../../model/scenario/schema.ts';
import { TERRAIN_BY_CHARACTER, type Terrain } from '../../model/terrain.ts';
import type { Ground } from '../scenario/checks/survey.ts';
import { entriesNear } from './entry-index.ts';
import { cellOf, cellsOfRectangle, type Rectangle } from './layers.ts';
import { cellsMarked, markAt, type Row, rowsOf } from './rows.ts';

const SECTOR_SHIFT = 4;

export const tileKeysOf = derived((tiles: Scenario['tiles']): readonly string[] => Object.keys(tiles));

const cellsByKey = derived((_floor: readonly string[]) => new Map<string, Cell[]>());

const stairsOf = derived(
  (stairs: Scenario['stairs']): ReadonlyMap<Cell, Cell> =>
    new Map(
      stairs.flatMap(({ from, to }) => [
        [cellOf(from), cellOf(to)],
        [cellOf(to), cellOf(from)],
      ]),
    ),
);

export class DraftTile {
  readonly key: string;
  readonly spec: TileSpec;
  private readonly floor: readonly string[];

  constructor(key: string, spec: TileSpec, floor: readonly string[]) {
    this.key = key;
    this.spec = spec;
    this.floor = floor;
  }

  /** In reading order. */
  get cells(): Cell[] {
    const known = cellsByKey(this.floor);
    const cells = known.get(this.key) ?? cellsMarked(rowsOf(this.floor), this.key);
    known.set(this.key, cells);
    return cells;
  }
}

/** The walls and doors that an author has drawn in one square of the sheet. */
interface Sector {
  walls: Set<Edge>;
  doors: Map<Edge, { spec: DoorSpec }>;
}

/**
 * A draft's geometry, in the editor's cells. It answers as a `Layout` does, but works out only what it is asked,
 * so that making one for each stroke costs nothing.
 */
export class DraftPlan extends Frame implements Ground {
  readonly terrain = {
    get: (cell: Cell): Terrain | undefined => {
      const mark = markAt(this.terrainRows, cell);
      return mark !== undefined && this.tileAt(cell) ? TERRAIN_BY_CHARACTER[mark] : undefined;
    },
    has: (cell: Cell): boolean => this.terrain.get(cell) !== undefined,
  };
  readonly walls = { has: (edge: Edge): boolean => this.isWall(edge) };
  private readonly scenario: Scenario;
  private readonly floorRows: readonly Row[];
  private readonly terrainRows: readonly Row[];
  private readonly tileByKey = new Map<string, DraftTile | undefined>();
  private readonly sectors = new Map<number, Sector>();
  private readonly doorBySpec = new Map<DoorSpec, { spec: DoorSpec }>();

  constructor(scenario: Scenario) {
    super([0, 0]);
    this.scenario = scenario;
    this.floorRows = rowsOf(scenario.floor);
    this.terrainRows = rowsOf(scenario.terrain);
  }

  get tiles(): DraftTile[] {
    return tileKeysOf(this.scenario.tiles).flatMap((key) => this.tileNamed(key) ?? []);
  }

  get stairs(): ReadonlyMap<Cell, Cell> {
    return stairsOf(this.scenario.stairs);
  }

  tileNamed(key: string): DraftTile | undefined {
    const known = this.tileByKey.get(key);
    if (known) return known;
    const { tiles, floor } = this.scenario;
    const spec = Object.hasOwn(tiles, key) ? tiles[key] : undefined;
    const tile = spec && new DraftTile(key, spec, floor);
    this.tileByKey.set(key, tile);
    return tile;
  }

  tileAt(cell: Cell): DraftTile | undefined {
    const key = markAt(this.floorRows, cell);
    return key === undefined ? undefined : this.tileNamed(key);
  }

  /** Those with a space in the rectangle. */
  tilesIn(rectangle: Rectangle): DraftTile[] {
    const tiles = new Set(cellsOfRectangle(rectangle).map((cell) => this.tileAt(cell)));
    return [...tiles].filter((tile) => tile !== undefined);
  }

  doorAt(edge: Edge): { spec: DoorSpec } | undefined {
    return this.sectorOf(edge).doors.get(edge);
  }

  /** Whether one of the scenario's `walls` runs there, be it under a door or in the rock. */
  isDrawnWall(edge: Edge): boolean {
    return this.sectorOf(edge).walls.has(edge);
  }

  private isWall(edge: Edge): boolean {
    const { walls, doors } = this.sectorOf(edge);
    if (doors.has(edge)) return false;
    if (walls.has(edge)) return true;
    const [first, second] = cellsBeside(edge);
    const [a, b] = [this.tileAt(first), this.tileAt(second)];
    return a !== b && (!a || !b || a.spec.secret || b.spec.secret);
  }

  private sectorOf(edge: Edge): Sector {
    const column = xOf(edge >> 1) >> SECTOR_SHIFT;
    const row = yOf(edge >> 1) >> SECTOR_SHIFT;
    return this.sectors.get(row * 1024 + column) ?? this.readSector(column, row);
  }

  private readSector(column: number, row: number): Sector {
    const side = 1 << SECTOR_SHIFT;
    const square: Rectangle = {
      at: [column * side, row * side],
      to: [(column + 1) * side, (row + 1) * side],
    };
    const walls = entriesNear('walls', this.scenario.walls, square).flatMap(([, wall]) =>
      this.edgesAlong(wall),
    );
    const sector: Sector = { walls: new Set(walls), doors: new Map() };
    for (const [, spec] of entriesNear('doors', this.scenario.doors, square)) {
      const door = this.doorBySpec.get(spec) ?? { spec };
      this.doorBySpec.set(spec, door);
      for (const edge of this.edgesAlong(spec)) sector.doors.set(edge, door);
    }
    this.sectors.set(row * 1024 + column, sector);
    return sector;
  }
}

export const planOf = derived((scenario: Scenario) => new DraftPlan(scenario));
