import FlatQueue from 'flatqueue';
import { type Cell, ORTHOGONALS, shift } from '../../../grid/cell.ts';
import { cellsBeside, edgeBetween } from '../../../grid/edge.ts';
import { placeAt } from '../../../grid/footprint.ts';
import { costBetween, type MoveGraph, type Stand, type Stride } from '../../board/move-graph.ts';
import type { DungeonView } from '../../view/schema.ts';

export const DOOR_COST = 2;

/** A march takes no risk: it keeps off whatever is known to hurt, and off every known trap. */
export const isSafe = ({ harm, graph, place }: Stand): boolean =>
  harm === 0 && graph.ground.knownTrapAt(place.cell) === undefined;

/** How much movement each space is from a march's goal, by safe ground. It spreads only as far as it is asked. */
export class Route {
  private readonly distances = new Map<Stand, number>();
  /** The closed door that is the next step from a space. */
  private readonly doors = new Map<Stand, number>();
  private readonly queue = new FlatQueue<Stand>();

  constructor(
    private readonly graph: MoveGraph,
    to: Cell,
    private readonly openable: DungeonView['map']['doors'],
  ) {
    const { ground } = graph;
    if (ground.isExplored(to)) {
      this.addGoal(to, undefined);
      return;
    }
    // The dark is reached from its threshold, or by opening the door to it.
    for (const near of ORTHOGONALS.map((step) => shift(to, ...step))) {
      const edge = edgeBetween(near, to);
      const door = openable.find(({ edges }) => edges.includes(edge));
      if (!ground.isShut(edge)) this.addGoal(near, undefined);
      for (const doorstep of door?.edges.flatMap(cellsBeside) ?? []) this.addGoal(doorstep, door?.id);
    }
  }

  /** Infinity if there is no safe way. */
  leftFrom(stand: Stand): number {
    for (;;) {
      const known = this.distances.get(stand) ?? Infinity;
      const frontier = this.queue.peekValue() ?? Infinity;
      if (known <= frontier) return known;
      this.spread(frontier);
    }
  }

  doorAt(stand: Stand): number | undefined {
    return this.leftFrom(stand) < Infinity ? this.doors.get(stand) : undefined;
  }

  private addGoal(cell: Cell, door: number | undefined): void {
    if (!this.graph.ground.isExplored(cell)) return;
    const stand = this.graph.standAt(placeAt(cell));
    if (stand.firm && isSafe(stand)) this.lower(stand, 0, door);
  }

  private spread(distance: number): void {
    const stand = this.queue.pop();
    // One who stands on unsafe ground may leave it, but nobody crosses it.
    if (!stand || distance > (this.distances.get(stand) ?? Infinity) || !isSafe(stand)) return;
    for (const stride of this.graph.stridesFrom(stand))
      this.lower(stride.to, distance + this.costBack(stand, stride), stride.door);
  }

  /** The walk runs the other way, towards the goal. */
  private costBack(stand: Stand, { to, gait, cost, door }: Stride): number {
    if (door !== undefined && !this.openable.some(({ id }) => id === door)) return Infinity;
    if (gait === 'jump' && to.terrain.sunken) return Infinity;
    return (gait === 'jump' ? cost : costBetween(to, stand)) + (door === undefined ? 0 : DOOR_COST);
  }

  private lower(stand: Stand, distance: number, door: number | undefined): void {
    if (distance >= (this.distances.get(stand) ?? Infinity)) return;
    this.distances.set(stand, distance);
    if (door === undefined) this.doors.delete(stand);
    else this.doors.set(stand, door);
    this.queue.push(stand, distance);
  }
}

/** The closed doors that the party can open: not barred, and not locked unless it holds the key. */
export function openableDoors({ map, keys }: DungeonView): DungeonView['map']['doors'] {
  const isHeld = (lock: DungeonView['keys'][number]): boolean =>
    keys.some((key) => JSON.stringify(key) === JSON.stringify(lock));
  return map.doors.filter(
    ({ open, hidden, barred, lock }) => !open && !hidden && !barred && (!lock || isHeld(lock)),
  );
}

const latest = new WeakMap<MoveGraph, { key: string; route: Route }>();

export function routeTo(view: DungeonView, graph: MoveGraph, to: Cell): Route {
  const openable = openableDoors(view);
  const key = `${to};${openable.map(({ id }) => id)}`;
  const known = latest.get(graph);
  if (known?.key === key) return known.route;
  const route = new Route(graph, to, openable);
  latest.set(graph, { key, route });
  return route;
}
