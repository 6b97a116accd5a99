import { derived } from '../../../core/memo.ts';
import type { Scenario } from '../../model/scenario/schema.ts';
import type { Moment, Trigger } from '../../model/scenario/trigger-schema.ts';
import type { DungeonState } from '../../model/state.ts';

type Numbered = readonly [index: number, trigger: Trigger];

const NONE: readonly Numbered[] = [];

const byMoment = derived(({ triggers }: Scenario) => {
  const waiting = new Map<Moment, Numbered[]>(triggers.map(({ when }) => [when, []]));
  for (const [index, trigger] of triggers.entries()) waiting.get(trigger.when)?.push([index, trigger]);
  return waiting;
});

/** It is asked for after every effect, so it is kept. */
export const triggersAt = ({ setup }: DungeonState, moment: Moment): readonly Numbered[] =>
  byMoment(setup.scenario).get(moment) ?? NONE;
