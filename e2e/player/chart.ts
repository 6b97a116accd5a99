import type { Cell, Door, Edge, Look } from './look.ts';

const OBSTACLES = ['rubble', 'water'];
/** What a careful walker would rather go round, in extra steps. */
const DETOURS: Record<string, number> = { pit: 5, trap: 3 };
const DOOR_COST = 2;
const OFFSETS = [-1, 0, 1];

interface Link {
  to: Cell;
  cost: number;
  /** The closed door that has to be opened first. */
  door?: Door | undefined;
}

export const sidesOf = (door: Door): Cell[] => door.edges.flatMap((edge) => edge.split('|'));

function shifted(cell: Cell, dx: number, dy: number): Cell {
  const [x = 0, y = 0] = cell.split(',').map(Number);
  return `${x + dx},${y + dy}`;
}

function edgeTowards(cell: Cell, dx: number, dy: number): Edge {
  const next = shifted(cell, dx, dy);
  return dx + dy > 0 ? `${cell}|${next}` : `${next}|${cell}`;
}

/** The player's own rough idea of the ways through the explored map. The game's offers have the last word. */
export class Chart {
  private readonly ground: Set<Cell>;
  private readonly walls: Set<Edge>;
  private readonly closedDoors = new Map<Edge, Door>();
  private readonly stairs = new Map<Cell, Cell>();
  private readonly detours = new Map<Cell, number>();

  constructor(look: Look, { throughLocks = false } = {}) {
    this.ground = new Set([...look.floor, ...look.doors.flatMap(sidesOf)]);
    this.walls = new Set(look.walls);
    for (const { kind, cell, leadsTo } of look.features) {
      if (kind === 'fog') this.ground.add(cell);
      if (OBSTACLES.includes(kind)) this.ground.delete(cell);
      if (leadsTo) this.stairs.set(cell, leadsTo);
      if (DETOURS[kind]) this.detours.set(cell, DETOURS[kind]);
    }
    for (const door of look.doors.filter(({ open }) => !open)) {
      for (const edge of door.edges) {
        if (door.locked && !throughLocks) this.walls.add(edge);
        else this.closedDoors.set(edge, door);
      }
    }
  }

  /** How far each cell is from the nearest of the goals. Cells with no way there are left out. */
  distancesTo(goals: Cell[]): Map<Cell, number> {
    const distances = new Map(goals.map((goal) => [goal, 0]));
    const queue = [...distances];
    for (const [cell, distance] of queue) {
      for (const { to, cost } of this.linksFrom(cell)) {
        if (distance + cost >= (distances.get(to) ?? Infinity)) continue;
        distances.set(to, distance + cost);
        queue.push([to, distance + cost]);
      }
    }
    return distances;
  }

  /** The first closed door on the shortest way from a cell to the goals of `distances`. */
  doorOnTheWay(from: Cell, distances: Map<Cell, number>): Door | undefined {
    const left = distances.get(from);
    const next = this.linksFrom(from).find(({ to, cost }) => (distances.get(to) ?? NaN) + cost === left);
    return next && (next.door ?? this.doorOnTheWay(next.to, distances));
  }

  /** A link costs the same both ways, so that distances can be counted from the goal. */
  private linksFrom(cell: Cell): Link[] {
    const steps = OFFSETS.flatMap((dx) => OFFSETS.flatMap((dy) => this.stepFrom(cell, dx, dy) ?? []));
    const otherEnd = this.stairs.get(cell);
    return otherEnd ? [...steps, { to: otherEnd, cost: 1 }] : steps;
  }

  private stepFrom(cell: Cell, dx: number, dy: number): Link | undefined {
    const to = shifted(cell, dx, dy);
    if (to === cell || !this.ground.has(to)) return undefined;
    const cost = 1 + (this.detours.get(cell) ?? 0) + (this.detours.get(to) ?? 0);
    if (dx !== 0 && dy !== 0) return this.canCutCorner(cell, dx, dy) ? { to, cost } : undefined;
    const edge = edgeTowards(cell, dx, dy);
    if (this.walls.has(edge)) return undefined;
    const door = this.closedDoors.get(edge);
    return { to, cost: door ? cost + DOOR_COST : cost, door };
  }

  private canCutCorner(cell: Cell, dx: number, dy: number): boolean {
    const isClear = (edge: Edge): boolean => !this.walls.has(edge) && !this.closedDoors.has(edge);
    const acrossFirst = [edgeTowards(cell, dx, 0), edgeTowards(shifted(cell, dx, 0), 0, dy)];
    const downFirst = [edgeTowards(cell, 0, dy), edgeTowards(shifted(cell, 0, dy), dx, 0)];
    return acrossFirst.every(isClear) || downFirst.every(isClear);
  }
}
