import type { Chart } from './chart.ts';
import { type Cell, type Figure, type Look, type Offer, offersOf } from './look.ts';

/** One thing to do: an offer on the board, a button under it, a potion, the answer to a question, or a shortcut. */
export type Intent =
  | { kind: 'offer'; offer: Offer }
  | { kind: 'button'; command: string }
  | { kind: 'drink'; potion: string }
  | { kind: 'answer' }
  | { kind: 'hero'; id: string }
  /** To be asked this question again only if a figure could fall. */
  | { kind: 'standing' }
  | { kind: 'letAdvance' }
  /** If pointing at the goal shows that the party can march there. */
  | { kind: 'march'; goal: Cell; otherwise: Intent };

/** Where the whole party is heading, if it is not for a monster. */
export type Party = (look: Look) => Cell | undefined;

/** How one side plays the figure whose turn it is. Nothing means that its turn is over. */
export type Tactics = (look: Look, figure: Figure) => Intent | undefined;

/** Below this chance to hit, in percent, it is better to walk closer first. */
export const FAIR_CHANCE = 35;

export const taking = (offer: Offer | undefined): Intent | undefined => offer && { kind: 'offer', offer };

export function least<Thing>(things: Thing[], measure: (thing: Thing) => number): Thing | undefined {
  return things.toSorted((a, b) => measure(a) - measure(b))[0];
}

const chanceToHit = ({ label }: Offer): number => Number(/(\d+)% to hit/.exec(label)?.[1] ?? 0);

/** Attacks the enemy with the least life left. */
export function attack(look: Look, leastChance = 1): Intent | undefined {
  const attacks = offersOf(look, 'attack');
  // A click on an enemy proposes the first way to attack it.
  const proposed = attacks.filter((offer) => attacks.find(({ target }) => target === offer.target) === offer);
  const worthwhile = proposed.filter((offer) => chanceToHit(offer) >= leastChance);
  const lifeOfTarget = ({ target }: Offer): number => look.figures.find(({ id }) => id === target)?.life ?? 0;
  return taking(least(worthwhile, lifeOfTarget));
}

/** Opens the door that is in the way, or else walks as near to the goals as it can without tiring. */
export function approach(look: Look, figure: Figure, chart: Chart, goals: Cell[]): Intent | undefined {
  const distances = chart.distancesTo(goals);
  const door = chart.doorOnTheWay(figure.cell, distances);
  const opening = offersOf(look, 'door').find(
    ({ cell, opens, fatigue }) => opens && cell === door?.cell && fatigue === 0,
  );
  const distanceOf = ({ cell }: { cell: Cell }): number => distances.get(cell) ?? Infinity;
  const nearer = offersOf(look, 'move').filter(
    (move) => move.fatigue === 0 && distanceOf(move) < distanceOf(figure),
  );
  const safe = nearer.filter(({ risky }) => !risky);
  return taking(opening ?? least(safe, distanceOf));
}
