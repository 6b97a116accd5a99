import type { Cell } from '../../../grid/cell.ts';
import { edgeBetween } from '../../../grid/edge.ts';
import { flood } from './flood.ts';
import { isGuarded, type Plan } from './plan.ts';
import type { Ways } from './ways.ts';

/** No file says what opens a lock, so one key opens them all, and lies as far off as the heroes can get without it. */
export function cellForKey(plan: Plan, ways: Ways, taken: readonly Cell[]): Cell {
  function freeStepsFrom(cell: Cell): Cell[] {
    const onFoot = plan.stepsFrom(cell);
    return ways.steps(cell).filter((next) => {
      const door = onFoot.includes(next) ? plan.doors.get(edgeBetween(cell, next)) : undefined;
      return !door || !isGuarded(door);
    });
  }
  const busy = new Set([...taken, ...ways.stairs.flat(), ...plan.terrain.keys()]);
  const reached = [...flood(ways.start, freeStepsFrom).keys()];
  return reached.findLast((cell) => !busy.has(cell)) ?? reached[0] ?? 0;
}

/** A secret or a lock is the author's work, and does not go without a word. */
export function warnOfLostSecrets(plan: Plan): void {
  const lost = new Set(plan.guardedDoors);
  for (const [edge, door] of plan.doors) {
    if (plan.joinsFloor(edge)) lost.delete(door);
  }
  if (lost.size > 0) plan.warn('guardedDoorsLost', { count: lost.size });
}
