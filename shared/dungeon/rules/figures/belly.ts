import { placeAt } from '../../../grid/footprint.ts';
import { nearestFree } from '../../board/placement.ts';
import type { Effect } from '../../model/effects.ts';
import { message } from '../../model/messages/index.ts';
import type { DungeonState, Figure, Hero } from '../../model/state.ts';
import { explainRoll, powerRoll, rolledTotals } from '../dice.ts';
import type { Step } from '../step.ts';
import { allowanceOf } from '../turns/allowance.ts';
import { setDown } from './enter.ts';
import { wound } from './life.ts';
import { figureById, isOnBoard, nameOf } from './stats.ts';

const BELLY_DICE = 5;

export const heroInside = (state: DungeonState, monster: Figure): Hero | undefined =>
  state.heroes.find(({ inside }) => inside === monster.id);

export function enterBelly(step: Step, hero: Hero, monsterId: string): void {
  const { state } = step;
  const monster = figureById(state, monsterId);
  if (!monster || !isOnBoard(hero)) return;
  step.log('log.swallows', { who: nameOf(state, monster), target: nameOf(state, hero) });
  setDown(step, hero, placeAt(monster.place.cell), 'placed');
  hero.inside = monsterId;
  hero.order = null;
  // Only an ambusher can swallow a hero whose turn is under way.
  for (const turn of state.suspended.filter(({ figureId }) => figureId === hero.id))
    turn.allowance = allowanceOf({});
}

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

export function leaveBelly(step: Step, hero: Hero): void {
  const { state } = step;
  hero.inside = null;
  step.log('log.disgorged', { who: nameOf(state, hero) });
  setDown(step, hero, nearestFree(state, [1, 1], hero.place, hero.id) ?? hero.place, 'placed');
}
