import { Chart } from './chart.ts';
import { standing } from './look.ts';
import { approach, attack, FAIR_CHANCE, type Tactics } from './tactics.ts';

/** Every monster closes in on the nearest hero, and attacks whenever it can. */
export const fightingOverlord: Tactics = (look, monster) => {
  const heroes = standing(look, 'heroes').map(({ cell }) => cell);
  return attack(look, FAIR_CHANCE) ?? approach(look, monster, new Chart(look), heroes) ?? attack(look);
};
