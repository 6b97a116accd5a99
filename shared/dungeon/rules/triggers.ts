import type { Cell } from '../../grid/cell.ts';
import { exploredTiles, layoutIn } from '../board/ground.ts';
import type { Condition, Moment } from '../model/scenario/trigger-schema.ts';
import type { DungeonState } from '../model/state.ts';
import type { Step } from './step.ts';

export const counterValue = (state: DungeonState, name: string): number =>
  state.counters.find((counter) => counter.name === name)?.value ?? 0;

function isBetween(
  value: number,
  bounds: { atLeast?: number | undefined; atMost?: number | undefined },
): boolean {
  return value >= (bounds.atLeast ?? -Infinity) && value <= (bounds.atMost ?? Infinity);
}

function holds(state: DungeonState, condition: Condition): boolean {
  switch (condition.kind) {
    case 'counter':
      return isBetween(counterValue(state, condition.counter), condition);
    case 'round':
      return isBetween(state.round, condition);
    case 'heroes':
      return isBetween(state.heroes.length, condition);
    case 'monsters':
      return isBetween(state.monsters.length, condition);
    case 'revealed':
      return exploredTiles(state).some((tile) => tile.key === condition.tile) === condition.is;
  }
}

/** Fires the scenario's triggers that wait for this moment. All conditions are read before any action runs. */
export function announce(step: Step, moment: Moment, subject?: string): void {
  const { state } = step;
  for (const [index, trigger] of state.setup.scenario.triggers.entries()) {
    if (trigger.when !== moment || (trigger.of !== undefined && trigger.of !== subject)) continue;
    if (state.firedTriggers.includes(index) || !trigger.if.every((condition) => holds(state, condition)))
      continue;
    if (!trigger.repeat) state.firedTriggers = [...state.firedTriggers, index];
    for (const action of trigger.then) step.queue({ kind: 'trigger', action });
  }
}

export function regionCells(state: DungeonState, id: string): Cell[] {
  const region = state.setup.scenario.regions.find((each) => each.id === id);
  return region ? layoutIn(state).cellsIn(region) : [];
}
