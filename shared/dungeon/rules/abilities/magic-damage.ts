import type { Ability } from './ability.ts';

/** V7.2 */
export const magicDamage: Ability = {
  attacking(bonus, { rank }, { type }) {
    if (type === 'magic') bonus.damage += rank;
  },
};
