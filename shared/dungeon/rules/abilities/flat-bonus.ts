import type { Ability, Bonus } from './ability.ts';

export function flatBonus(number: keyof Bonus): Ability {
  return {
    stacks: true,
    attacking(bonus, { rank }) {
      bonus[number] += rank;
    },
  };
}
