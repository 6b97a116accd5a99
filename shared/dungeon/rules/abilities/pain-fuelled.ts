import { isHero, maxFatigueOf, nameOf } from '../figures/stats.ts';
import type { Ability } from './ability.ts';

export const painFuelled: Ability = {
  wounded(step, { state, owner, rank }) {
    if (!isHero(owner)) return;
    const amount = Math.min(rank, maxFatigueOf(state, owner) - owner.fatigue);
    if (amount <= 0) return;
    owner.fatigue += amount;
    step.log('log.fatigueRegained', { who: nameOf(state, owner), amount });
  },
};
