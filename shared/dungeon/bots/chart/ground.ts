import { type Cell, distance, xOf, yOf } from '../../../grid/cell.ts';
import { canCross, type Edge } from '../../../grid/edge.ts';
import { traceLine } from '../../../grid/sight.ts';
import type { Terrain } from '../../model/terrain.ts';
import type { MapView } from '../../view/schema.ts';
import { Memo, perObject } from '../memo.ts';

export type DoorView = MapView['doors'][number];

/** About how many wounds it costs to step on a trap that stays on the map. */
const TRAP_HARM: Partial<Record<MapView['traps'][number]['kind'], number>> = { blades: 2.5, darts: 1 };
const SIGHT_BLOCKERS: readonly (Terrain | undefined)[] = ['rubble', 'tree', 'mist'];
const GROUNDS_KEPT = 200;
/** Larger grounds are too heavy to keep once their map has changed. */
const LARGEST_KEPT = 2000;
const LINE_KEY_SPAN = 2 ** 22;

const shown = <Thing extends { hidden: boolean }>(things: readonly Thing[]): Thing[] =>
  things.filter(({ hidden }) => !hidden);

/** The explored map, with nothing on it that moves. */
export class Ground {
  readonly floor: ReadonlySet<Cell>;
  readonly terrain = new Map<Cell, Terrain>();
  readonly stairs = new Map<Cell, Cell>();
  readonly trapHarm = new Map<Cell, number>();
  readonly closedDoors = new Map<Edge, DoorView>();
  /** Boulders at rest. */
  readonly blocked: ReadonlySet<Cell>;
  private readonly walls: Set<Edge>;
  private readonly lines = new Map<number, Cell[] | null>();

  constructor(map: MapView) {
    this.floor = new Set(shown(map.tiles).flatMap(({ cells }) => cells));
    this.walls = new Set(map.walls);
    for (const door of map.doors.filter(({ open }) => !open)) {
      for (const edge of door.edges) {
        if (door.hidden) this.walls.add(edge);
        else this.closedDoors.set(edge, door);
      }
    }
    for (const { cell, kind } of shown(map.terrain)) this.terrain.set(cell, kind);
    for (const { cell, kind } of shown(map.traps)) this.trapHarm.set(cell, TRAP_HARM[kind] ?? 0);
    for (const { cell, to } of shown(map.stairs)) {
      if (to !== null && this.floor.has(to)) this.stairs.set(cell, to);
    }
    this.blocked = new Set(restingCells(map));
  }

  readonly isWall = (edge: Edge): boolean => this.walls.has(edge);

  readonly isShut = (edge: Edge): boolean => this.walls.has(edge) || this.closedDoors.has(edge);

  isObstacle(cell: Cell): boolean {
    const terrain = this.terrain.get(cell);
    return terrain === 'rubble' || terrain === 'water';
  }

  isWalkable(cell: Cell): boolean {
    return this.floor.has(cell) && !this.isObstacle(cell) && !this.blocked.has(cell);
  }

  /** Side by side with no wall between, or the two ends of a staircase. */
  touches(a: Cell, b: Cell): boolean {
    if (distance(a, b) !== 1) return this.stairs.get(a) === b;
    return canCross(a, xOf(b) - xOf(a), yOf(b) - yOf(a), this.isShut);
  }

  areAdjacent(base: readonly Cell[], other: readonly Cell[]): boolean {
    return base.some((a) => other.some((b) => this.touches(a, b)));
  }

  /** The cells on which a figure would block this line of sight, or null if the ground itself does. */
  line(from: Cell, to: Cell): readonly Cell[] | null {
    const key = from * LINE_KEY_SPAN + to;
    const known = this.lines.get(key);
    if (known !== undefined) return known;
    const crossed: Cell[] = [];
    const blocksCell = (cell: Cell): boolean => {
      crossed.push(cell);
      return !this.floor.has(cell) || SIGHT_BLOCKERS.includes(this.terrain.get(cell));
    };
    const line = traceLine({ blocksCell, blocksEdge: this.isShut }, from, to) === null ? crossed : null;
    this.lines.set(key, line);
    return line;
  }
}

function restingCells(map: MapView): Cell[] {
  return shown(map.rollers).flatMap(({ moving, cells }) => (moving ? [] : cells));
}

let listsNumbered = 0;
const numberOf = perObject((_list: readonly number[]) => listsNumbered++);

/** All that a Ground is made of. */
function fingerprint(map: MapView): string {
  return [
    shown(map.tiles).map(({ cells }) => numberOf(cells)),
    map.walls,
    map.doors.map(({ id, edges, open, hidden, lock }) =>
      [id, edges.length, open, hidden, lock?.colour].join(),
    ),
    shown(map.terrain).map(({ cell, kind }) => cell + kind),
    shown(map.traps).flatMap(({ cell, kind }) => (kind in TRAP_HARM ? cell + kind : [])),
    shown(map.stairs).map(({ cell, to }) => `${cell}>${to}`),
    restingCells(map),
  ].join(';');
}

const recent = new Memo<string, Ground>(GROUNDS_KEPT);

/** Maps that differ only in their treasure or searches share one ground, and all that is worked out on it. */
export const groundOf = perObject((map: MapView): Ground => {
  const size = shown(map.tiles).reduce((sum, { cells }) => sum + cells.length, 0);
  return size > LARGEST_KEPT ? new Ground(map) : recent.get(fingerprint(map), () => new Ground(map));
});
