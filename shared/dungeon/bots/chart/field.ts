import FlatQueue from 'flatqueue';
import { Recent } from '../../../core/memo.ts';
import type { Cell } from '../../../grid/cell.ts';
import { DOOR_COST } from '../../board/doorways.ts';
import { costBetween, harmBetween, type MoveGraph, type Stand, type Stride } from '../../board/move-graph.ts';
import { perObject } from '../memo.ts';

/** How many movement points a bot will spend to avoid one wound. */
export const DETOUR_PER_WOUND = 5;
const FIELDS_KEPT = 24;

/** A journey counts only on the jumps that are short, and that could be made back again. */
const isTwoWay = (from: Stand, { over }: Stride): boolean =>
  over.length === 0 || (over.length === 1 && !from.terrain.jumpable);

/** How far each stand is from the nearest of some goals. It spreads only as far as it is asked. */
export class Field {
  private readonly graph: MoveGraph;
  private readonly barred: readonly number[];
  private readonly blocked: readonly Cell[];
  private readonly distances: number[] = [];
  private readonly goals: Cell[] = [];
  private readonly queue = new FlatQueue<Stand>();

  constructor(
    graph: MoveGraph,
    goals: readonly Cell[],
    barred: readonly number[],
    blocked: readonly Cell[] = [],
  ) {
    this.graph = graph;
    this.blocked = blocked;
    this.barred = barred;
    for (const goal of goals) {
      for (const stand of graph.standsOver(goal)) this.lower(stand, 0, goal);
    }
  }

  /** In movement points, with doors and harm priced in. Infinity if there is no way within the limit. */
  at(stand: Stand, limit = Infinity): number {
    const { id } = this.own(stand);
    for (;;) {
      const known = this.distances[id] ?? Infinity;
      const frontier = this.queue.peekValue() ?? Infinity;
      if (known <= frontier || frontier > limit) return known <= limit ? known : Infinity;
      this.spread(frontier);
    }
  }

  /** The goal nearest to a stand that has a way to one. */
  goalFrom(stand: Stand): Cell {
    this.at(stand);
    return this.goals[this.own(stand).id] ?? 0;
  }

  /** The id of the first closed door on the shortest way from here, if it is within that many steps. */
  doorAhead(from: Stand, steps: number): number | undefined {
    if (steps < 0 || this.at(from) === 0) return undefined;
    // A door's price is left out: an oblong base that turns into a doorway pays it on another stride than the field did.
    const leadsOn = ({ to, cost, harm, door }: Stride): boolean =>
      this.at(to) + cost + harm * DETOUR_PER_WOUND <= this.at(from) + 0.01 &&
      (door === undefined || !this.barred.includes(door));
    const next = this.graph
      .stridesFrom(this.own(from))
      .filter((stride) => isTwoWay(this.own(from), stride) && leadsOn(stride))
      .sort((a, b) => Number(a.door !== undefined) - Number(b.door !== undefined))[0];
    return next && (next.door ?? this.doorAhead(next.to, steps - next.cost));
  }

  /** The same place in this field's graph, for a stand of another's. */
  private own(stand: Stand): Stand {
    return stand.graph === this.graph ? stand : this.graph.standAt(stand.place);
  }

  private spread(distance: number): void {
    const stand = this.queue.pop();
    if (!stand || distance > (this.distances[stand.id] ?? Infinity)) return;
    if (distance > 0 && this.blocked.includes(stand.place.cell)) return;
    for (const stride of this.graph.stridesFrom(stand)) {
      if (!isTwoWay(stand, stride)) continue;
      // The walk runs the other way, towards the goals.
      const cost = stride.cost - costBetween(stand, stride.to) + costBetween(stride.to, stand);
      this.lower(
        stride.to,
        distance + this.toll(stride, cost, harmBetween(stride.to, stand)),
        this.goals[stand.id] ?? 0,
      );
    }
  }

  private toll({ door }: Stride, cost: number, harm: number): number {
    const atDoor = door === undefined ? 0 : this.barred.includes(door) ? Infinity : DOOR_COST;
    return cost + harm * DETOUR_PER_WOUND + atDoor;
  }

  private lower(stand: Stand, distance: number, goal: Cell): void {
    const { distances, goals } = this;
    while (distances.length <= stand.id) {
      distances.push(Infinity);
      goals.push(0);
    }
    if (distance >= (distances[stand.id] ?? Infinity)) return;
    distances[stand.id] = distance;
    goals[stand.id] = goal;
    this.queue.push(stand, distance);
  }
}

const fieldsOf = perObject((_graph: MoveGraph) => ({
  toPlaces: new Recent<string, Field>(FIELDS_KEPT),
  toFigures: new Recent<string, Field>(3),
}));

/** `barred` has the ids of the closed doors that the walker cannot open. */
export function fieldTo(graph: MoveGraph, goals: readonly Cell[], barred: readonly number[]): Field {
  return fieldsOf(graph).toPlaces.get(`${goals};${barred}`, () => new Field(graph, goals, barred));
}

/** As `fieldTo`, for goals that will soon have moved. No way leads through a `blocked` cell. */
export function fieldToFigures(
  graph: MoveGraph,
  goals: readonly Cell[],
  barred: readonly number[],
  blocked: readonly Cell[] = [],
): Field {
  return fieldsOf(graph).toFigures.get(
    `${goals};${barred};${blocked}`,
    () => new Field(graph, goals, barred, blocked),
  );
}
