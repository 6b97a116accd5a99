import type { Ability } from './ability.ts';

/** V7.8 */
export const tough: Ability = {
  reduceWounds(wounds, source) {
    const least = source === 'other' ? 0 : Math.min(wounds, 1);
    return Math.max(least, wounds - 1);
  },
};
