import type { Item } from '../../model/content/schema.ts';
import type { AbilityId } from '../../model/content/vocabulary.ts';
import { canWear, capacityOf } from '../../model/powers/gear.ts';
import { hasPrintedTrait, type PrintedCard } from '../../model/powers/printed.ts';
import type { Clause } from '../../model/powers/schema.ts';
import { bestOf, sumOf } from '../choosing.ts';
import { offenceWith, type Wielder } from './gear-odds.ts';

/** A hero, as far as the choice of gear goes. */
export interface Wearer extends Wielder {
  speed: number;
  /** For the powers that change what it can equip. */
  card: PrintedCard;
}

/** The share by which each rank makes a hero better, beyond the damage that it adds. */
const PERKS: Partial<Record<AbilityId, number>> = {
  aimed: 0.3,
  fork: 0.1,
  nova: 0.08,
  unerring: 0.2,
  unwieldy: -0.33,
  aura: 0.08,
  berserk: 0.03,
  blast: 0.08,
  bleed: 0.12,
  bolt: 0.1,
  breath: 0.15,
  burn: 0.12,
  daze: 0.05,
  dazzle: 0.3,
  fear: 0.1,
  ironskin: 0.15,
  reach: 0.08,
  stealth: 0.3,
  stun: 0.3,
  sweep: 0.1,
  unstoppable: 0.03,
  web: 0.08,
};
const PER_ARMOUR = 0.17;
const PER_SHIELD = 0.12;
const WARD = 0.3;
const CURSE = 0.2;
const PER_SPEED_LOST = 0.08;

/** How many potions can be equipped. */
export const BELT_SIZE = 3;

/** The share of attacks that armour against some of them stops, and the worth of any other clause. */
const SOME_ATTACKS = 0.5;
const PER_CLAUSE = 0.06;
const MOST_SHIELDED = 5;

function clauseShare({ when, does }: Clause): number {
  if (when === 'attacking') return 0;
  const armour = sumOf(does, (action) =>
    action.kind === 'add' && action.to === 'armour' && typeof action.amount === 'number' ? action.amount : 0,
  );
  return when === 'defending' ? SOME_ATTACKS * PER_ARMOUR * Math.min(armour, 3) : PER_CLAUSE;
}

function defenceWorth({ armour = 0, shield = 0, ward, wardOn, cursed, powers = [] }: Item): number {
  const warding = ward ? WARD * { blank: 0.5, surge: 1, enhancement: 1.5, noSurge: 2 }[wardOn ?? 'surge'] : 0;
  const clauses = sumOf(
    powers.flatMap((power) => power.clauses ?? []),
    clauseShare,
  );
  return (
    PER_ARMOUR * armour +
    PER_SHIELD * Math.min(shield, MOST_SHIELDED) +
    warding +
    clauses -
    (cursed ? CURSE : 0)
  );
}

/** How good a hero is with all these equipped: damage dealt, times how long the hero lasts. */
function worthWith(wearer: Wearer, worn: readonly Item[]): number {
  const weapons = worn.filter(
    ({ weapon }) => weapon && !(weapon.type === 'magic' && hasPrintedTrait([wearer.card], 'castsNothing')),
  );
  const offence = (weapons.length > 0 ? weapons : [null]).map((wielded) => {
    const { wounds, ranks } = offenceWith(wearer, worn, wielded);
    return wounds * (1 + sumOf([...ranks], ([id, rank]) => (PERKS[id] ?? 0) * rank));
  });
  const defence = sumOf(worn, defenceWorth);
  const speed = Math.min(wearer.speed, ...worn.map(({ speedLimit = Infinity }) => speedLimit));
  return (0.1 + Math.max(...offence)) * (1 + defence) * (1 - PER_SPEED_LOST * (wearer.speed - speed));
}

function upToTwoOf(items: readonly Item[]): Item[][] {
  return [
    [],
    ...items.flatMap((item, index) => [[item], ...items.slice(index + 1).map((other) => [item, other])]),
  ];
}

/** The best that can be equipped at once from these, potions aside. */
export function bestLoadout(wearer: Wearer, items: readonly Item[]): Item[] {
  const inSlot = (slot: Item['slot']): Item[] => items.filter((item) => item.slot === slot);
  const besideGreat = hasPrintedTrait([wearer.card], 'wieldsGreat') ? inSlot('oneHand') : [];
  const hands = [
    ...upToTwoOf(inSlot('oneHand')),
    ...inSlot('twoHands').flatMap((item) => [[item], ...besideGreat.map((other) => [item, other])]),
  ];
  const armours = [[], ...inSlot('armour').map((item) => [item])];

  const rate = (worn: readonly Item[]): number =>
    canWear(wearer.card, worn) ? worthWith(wearer, worn) : -Infinity;
  let best =
    bestOf(
      hands.flatMap((held) => armours.map((armour) => [...held, ...armour])),
      rate,
    ) ?? [];
  const others = inSlot('other');
  const slots = capacityOf(wearer.card, best, 'other');
  for (let count = 0; count < slots; count++) {
    const worn = best;
    const added = bestOf(others, (item) => rate([...worn, item]));
    if (!added || rate([...worn, added]) < rate(worn)) break;
    others.splice(others.indexOf(added), 1);
    best = [...worn, added];
  }
  return best;
}

export const bestWorth = (wearer: Wearer, items: readonly Item[]): number =>
  worthWith(wearer, bestLoadout(wearer, items));

/** The items left once one of each of those is taken away. */
export function without(items: readonly Item[], taken: readonly Item[]): Item[] {
  const left = [...items];
  for (const { id } of taken) {
    const index = left.findIndex((item) => item.id === id);
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}
