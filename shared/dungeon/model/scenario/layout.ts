import { derived } from '../../../core/memo.ts';
import type { Cell } from '../../../grid/cell.ts';
import { CellTable } from '../../../grid/cell-table.ts';
import { cellsBeside, type Edge, edgesOf } from '../../../grid/edge.ts';
import { TERRAIN_BY_CHARACTER, type Terrain } from '../terrain.ts';
import { Frame } from './frame.ts';
import type { DoorSpec, Scenario, TileSpec } from './schema.ts';
import { isBlank } from './vocabulary.ts';

export interface Tile {
  /** Its character in the scenario's floor. */
  key: string;
  index: number;
  spec: TileSpec;
  cells: Cell[];
  /** Each edge, open or a door's, that leads to another tile, with the cell beyond it. */
  exits: { edge: Edge; beyond: Cell }[];
}

export interface Door {
  /** Its place in the scenario's list. */
  index: number;
  spec: DoorSpec;
  edges: Edge[];
}

export const WALL = -1;
export const OPEN = 0;

/** A scenario's fixed geometry, in cells that count from the first start space. */
export class Layout extends Frame {
  readonly tiles: Tile[];
  readonly doors: Door[];
  readonly terrain = new Map<Cell, Terrain>();
  /** Each end of a staircase, and its other end. */
  readonly stairs = new Map<Cell, Cell>();
  /** Every edge of the floor that is solid for good. A door's edges are not among them. */
  readonly walls = new Set<Edge>();
  private readonly tileByCell = new Map<Cell, Tile>();
  private readonly doorByEdge = new Map<Edge, Door>();
  /** Each holds an index plus 1, so that 0 is none. */
  private readonly tileNumbers: CellTable;
  private readonly barriers: [west: CellTable, north: CellTable];

  constructor(scenario: Scenario) {
    super(scenario.start[0] ?? [0, 0]);
    this.tiles = Object.entries(scenario.tiles).map(([key, spec], index) => ({
      key,
      index,
      spec,
      cells: [],
      exits: [],
    }));
    this.doors = scenario.doors.map((spec, index) => ({ index, spec, edges: this.edgesAlong(spec) }));
    for (const door of this.doors) {
      for (const edge of door.edges) this.doorByEdge.set(edge, door);
    }
    for (const { from, to } of scenario.stairs) {
      this.stairs.set(this.cellOf(from), this.cellOf(to));
      this.stairs.set(this.cellOf(to), this.cellOf(from));
    }
    const width = Math.max(0, ...scenario.floor.map((row) => row.length));
    const table = (): CellTable => new CellTable(this.cellOf([0, 0]), width + 1, scenario.floor.length + 1);
    this.tileNumbers = table();
    this.barriers = [table(), table()];
    this.layFloor(scenario);
    this.raiseWalls(scenario);
    this.findExits();
  }

  tileAt(cell: Cell): Tile | undefined {
    const number = this.tileNumbers.get(cell);
    return number === 0 ? undefined : this.tiles[number - 1];
  }

  /** WALL, OPEN, or a door's index plus 1. */
  barrierAt(edge: Edge): number {
    return this.barriers[edge & 1 ? 1 : 0].get(edge >> 1);
  }

  doorAt(edge: Edge): Door | undefined {
    return this.doorByEdge.get(edge);
  }

  private *charactersOf(rows: readonly string[]): Generator<[Cell, string]> {
    for (const [y, row] of rows.entries()) {
      for (const [x, character] of [...row].entries()) {
        if (!isBlank(character)) yield [this.cellOf([x, y]), character];
      }
    }
  }

  private layFloor(scenario: Scenario): void {
    const tileByKey = new Map(this.tiles.map((tile) => [tile.key, tile]));
    for (const [cell, character] of this.charactersOf(scenario.floor)) {
      const tile = tileByKey.get(character);
      if (!tile) continue;
      tile.cells.push(cell);
      this.tileByCell.set(cell, tile);
      this.tileNumbers.set(cell, tile.index + 1);
    }
    for (const [cell, character] of this.charactersOf(scenario.terrain)) {
      const terrain = TERRAIN_BY_CHARACTER[character];
      if (terrain && this.tileByCell.has(cell)) this.terrain.set(cell, terrain);
    }
  }

  private raiseWalls(scenario: Scenario): void {
    for (const cell of this.tileByCell.keys()) {
      for (const edge of edgesOf(cell)) {
        const [a, b] = cellsBeside(edge).map((side) => this.tileAt(side));
        const bordersPassage = a !== b && (a?.spec.secret || b?.spec.secret);
        if (!a || !b || bordersPassage) this.walls.add(edge);
      }
    }
    for (const edge of scenario.walls.flatMap((wall) => this.edgesAlong(wall))) this.walls.add(edge);
    for (const edge of this.doorByEdge.keys()) this.walls.delete(edge);

    const mark = (edge: Edge, barrier: number): void =>
      this.barriers[edge & 1 ? 1 : 0].set(edge >> 1, barrier);
    for (const edge of this.walls) mark(edge, WALL);
    for (const [edge, door] of this.doorByEdge) mark(edge, door.index + 1);
  }

  private findExits(): void {
    for (const [cell, tile] of this.tileByCell) {
      for (const edge of edgesOf(cell).filter((side) => !this.walls.has(side))) {
        const beyond = cellsBeside(edge).find((side) => this.tileAt(side) !== tile);
        if (beyond !== undefined) tile.exits.push({ edge, beyond });
      }
    }
  }
}

export const layoutOf = derived((scenario: Scenario) => new Layout(scenario));
