import { Chart } from './chart.ts';
import { offersOf, standing } from './look.ts';
import { approach, attack, FAIR_CHANCE, type Tactics, taking } from './tactics.ts';

/** Every monster closes in on the nearest hero, and attacks whenever it can. */
export const fightingOverlord: Tactics = (look, monster) => {
  const heroes = standing(look, 'heroes').map(({ cell }) => cell);
  return attack(look, FAIR_CHANCE) ?? approach(look, monster, new Chart(look), heroes) ?? attack(look);
};

/** Every monster attacks the hero that its suggestion names, and with none closes in. */
export const advisedOverlord: Tactics = (look, monster) => {
  const { target, waits } = look.suggestions.find(({ figure }) => figure === monster.id) ?? {};
  if (target) return taking(offersOf(look, 'attack').find((offer) => offer.target === target));
  const heroes = standing(look, 'heroes').map(({ cell }) => cell);
  return waits || look.attacksLeft === 0 ? undefined : approach(look, monster, new Chart(look), heroes);
};
