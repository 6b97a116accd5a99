import FlatQueue from 'flatqueue';
import type { Cell } from '../../../grid/cell.ts';
import { Memo, perObject } from '../memo.ts';
import { costBetween, type Gait, harmBetween, type Stand, type Stride } from './gait.ts';
import type { DoorView } from './ground.ts';

/** How many movement points a bot will spend to avoid one wound. */
export const DETOUR_PER_WOUND = 5;
export const DOOR_COST = 2;
const FIELDS_KEPT = 24;

/** How far each stand is from the nearest of some goals. It spreads only as far as it is asked. */
export class Field {
  private readonly gait: Gait;
  private readonly barred: readonly number[];
  private readonly distances: number[] = [];
  private readonly goals: Cell[] = [];
  private readonly queue = new FlatQueue<Stand>();

  constructor(gait: Gait, goals: readonly Cell[], barred: readonly number[]) {
    this.gait = gait;
    this.barred = barred;
    for (const goal of goals) {
      for (const stand of gait.standsOver(goal)) this.lower(stand, 0, goal);
    }
  }

  /** In movement points, with doors and harm priced in. Infinity if there is no way within the limit. */
  at(stand: Stand, limit = Infinity): number {
    for (;;) {
      const known = this.distances[stand.id] ?? Infinity;
      const frontier = this.queue.peekValue() ?? Infinity;
      if (known <= frontier || frontier > limit) return known <= limit ? known : Infinity;
      this.spread(frontier);
    }
  }

  /** The goal nearest to a stand that has a way to one. */
  goalFrom(stand: Stand): Cell {
    this.at(stand);
    return this.goals[stand.id] ?? 0;
  }

  /** The first closed door on the shortest way from here, if it is within that many steps. */
  doorAhead(from: Stand, steps: number): DoorView | undefined {
    if (steps < 0 || this.at(from) === 0) return undefined;
    const next = this.gait
      .stridesFrom(from)
      .filter(
        (stride) => this.at(stride.to) + this.toll(stride, stride.cost, stride.harm) <= this.at(from) + 0.01,
      )
      .sort((a, b) => Number(a.door !== undefined) - Number(b.door !== undefined))[0];
    return next && (next.door ?? this.doorAhead(next.to, steps - next.cost));
  }

  private spread(distance: number): void {
    const stand = this.queue.pop();
    if (!stand || distance > (this.distances[stand.id] ?? Infinity)) return;
    for (const stride of this.gait.stridesFrom(stand)) {
      // The walk runs the other way, towards the goals.
      const cost = stride.over ? stride.cost : costBetween(stride.to, stand);
      this.lower(
        stride.to,
        distance + this.toll(stride, cost, harmBetween(stride.to, stand)),
        this.goals[stand.id] ?? 0,
      );
    }
  }

  private toll({ door }: Stride, cost: number, harm: number): number {
    const atDoor = door && (this.barred.includes(door.id) ? Infinity : DOOR_COST);
    return cost + harm * DETOUR_PER_WOUND + (atDoor ?? 0);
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

const fieldsOf = perObject((_gait: Gait) => ({
  toPlaces: new Memo<string, Field>(FIELDS_KEPT),
  toFigures: new Memo<string, Field>(3),
}));

/** `barred` has the ids of the closed doors that the walker cannot open. */
export function fieldTo(gait: Gait, goals: readonly Cell[], barred: readonly number[]): Field {
  return fieldsOf(gait).toPlaces.get(`${goals};${barred}`, () => new Field(gait, goals, barred));
}

/** As `fieldTo`, for goals that will soon have moved. */
export function fieldToFigures(gait: Gait, goals: readonly Cell[], barred: readonly number[]): Field {
  return fieldsOf(gait).toFigures.get(`${goals};${barred}`, () => new Field(gait, goals, barred));
}
