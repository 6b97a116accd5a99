import type { Effect } from '../../model/effects.ts';
import { message } from '../../model/messages/index.ts';
import type { DungeonState, Hero } from '../../model/state.ts';
import { explainRoll, powerRoll, rolledTotals } from '../dice.ts';
import { wound } from '../figures/life.ts';
import { nameOf } from '../figures/stats.ts';
import type { Step } from '../step.ts';

const BELLY_DICE = 5;

/** V6.11: as the hero's turn starts. */
export function digestion(state: DungeonState, hero: Hero): Effect[] {
  const title = message('roll.belly', { who: nameOf(state, hero) });
  return [powerRoll('heroes', title, BELLY_DICE), { kind: 'belly.burn', figureId: hero.id }];
}

export function burnInBelly(step: Step, hero: Hero): void {
  const wounds = rolledTotals(step.state).enhancements;
  explainRoll(step, message('log.bellySum', { wounds }));
  // They count as a trap's wounds (V7.8), but no trap deals them, so Trickster adds none.
  wound(step, hero, wounds, 'trap', hero.inside);
}
