import { Chart, sidesOf } from './chart.ts';
import { type Cell, type Figure, type Look, offersOf, standing } from './look.ts';
import {
  approach,
  attack,
  FAIR_CHANCE,
  type Intent,
  least,
  type Party,
  type Tactics,
  taking,
} from './tactics.ts';

const LOOT = ['key', 'chest', 'gold', 'item'];
const HEALING_POTION = 'Healing potion';
/** The heroes turn to face a monster that is this few steps away, and leave the others to come. */
const THREATENING_DISTANCE = 6;

function drinkIfHurt(look: Look, hero: Figure): Intent | undefined {
  const canDrink = look.belt.includes(HEALING_POTION) && look.buttons.includes('drink');
  return canDrink && hero.life <= hero.maxLife / 2 ? { kind: 'drink', potion: HEALING_POTION } : undefined;
}

/** Loot, fog, stairs that nobody has taken, and the dark side of doors. */
function placesOfInterest({ features, doors, floor }: Look): Cell[] {
  const marked = features.filter(
    ({ kind, leadsTo }) => LOOT.includes(kind) || kind === 'fog' || (kind === 'stairs' && !leadsTo),
  );
  const behindDoors = doors.flatMap(sidesOf).filter((cell) => !floor.includes(cell));
  return [...marked.map(({ cell }) => cell), ...behindDoors];
}

/** Measured from the first hero who stands, so that the party has one goal and keeps together. */
function nearestTo(look: Look, chart: Chart, places: Cell[], within = Infinity): Cell | undefined {
  const leader = standing(look, 'heroes').slice(0, 1);
  const distances = chart.distancesTo(leader.map(({ cell }) => cell));
  const distanceOf = (cell: Cell): number => distances.get(cell) ?? Infinity;
  const inReach = places.filter((cell) => distanceOf(cell) < within);
  return least(inReach, distanceOf);
}

function heading(look: Look): { chart: Chart; goal: Cell | undefined } | undefined {
  const monsters = standing(look, 'overlord').map(({ cell }) => cell);
  const places = placesOfInterest(look);
  const unlocked = new Chart(look);
  // Once all else has been seen, any key has been picked up on the way.
  const withKeys = new Chart(look, { throughLocks: true });
  const priorities = [
    { chart: unlocked, goal: nearestTo(look, unlocked, monsters, THREATENING_DISTANCE) },
    { chart: unlocked, goal: nearestTo(look, unlocked, places) },
    { chart: withKeys, goal: nearestTo(look, withKeys, places) },
    { chart: unlocked, goal: nearestTo(look, unlocked, monsters) },
  ];
  return priorities.find(({ goal }) => goal);
}

export const boldParty: Party = (look) => {
  const goal = heading(look)?.goal;
  return standing(look, 'overlord').some(({ cell }) => cell === goal) ? undefined : goal;
};

function explore(look: Look, hero: Figure): Intent | undefined {
  const chosen = heading(look);
  return chosen?.goal ? approach(look, hero, chosen.chart, [chosen.goal]) : undefined;
}

export const boldHeroes: Tactics = (look, hero) =>
  taking(offersOf(look, 'order').find(({ order }) => order === 'revive')) ??
  attack(look, FAIR_CHANCE) ??
  drinkIfHurt(look, hero) ??
  taking(offersOf(look, 'chest').find(({ fatigue }) => fatigue === 0)) ??
  explore(look, hero) ??
  attack(look);

/** They only end their turns. */
export const idleHeroes: Tactics = () => undefined;
