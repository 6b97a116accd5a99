import type { Figure, Hero } from '../../model/state.ts';
import { terrainRules } from '../../model/terrain.ts';
import type { Step } from '../step.ts';
import { groundUnder } from './footing.ts';
import { cellsOf, isEscort, isHero, isSwallowed, nameOf } from './stats.ts';

/** B4.10: what a hero loses on corrupted ground is the overlord's gain. */
export function feedGround(step: Step, figure: Figure, loss: 'life' | 'fatigue', amount: number): void {
  const { state } = step;
  if (amount <= 0 || !isHero(figure) || isEscort(figure) || isSwallowed(figure)) return;
  const rate = terrainRules(groundUnder(state, figure, cellsOf(state, figure))).threatPer?.[loss];
  if (!rate) return;
  state.threat += rate * amount;
  step.log('log.corruption', { who: nameOf(state, figure), threat: rate * amount });
}

export function spendFatigue(step: Step, hero: Hero, amount: number): void {
  hero.fatigue -= amount;
  feedGround(step, hero, 'fatigue', amount);
}
