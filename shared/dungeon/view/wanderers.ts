import { placeAt } from '../../grid/footprint.ts';
import { startCell } from '../board/ground.ts';
import type { Choice, DungeonState } from '../model/state.ts';
import { dormantMonster } from '../rules/figures/spawn.ts';
import { armViews } from './arms.ts';
import { alone, figureView } from './figures.ts';
import type { Candidate } from './schema.ts';

/** V2.3: the monster that each of these choices would call, as its card has it. */
export function candidateViews(state: DungeonState, choices: readonly Choice[]): Candidate[] {
  const apart = alone(state);
  return choices.flatMap(({ effects: [effect] }, choice) => {
    if (effect?.kind !== 'wanderer.pay') return [];
    const breed = { kind: effect.monster, master: effect.master };
    const monster = dormantMonster(state, `called#${choice}`, breed, placeAt(startCell(state)));
    return [{ choice, figure: figureView(apart, monster, true), arms: armViews(apart, monster) }];
  });
}
