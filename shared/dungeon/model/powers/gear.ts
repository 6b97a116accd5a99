import type { Item } from '../content/schema.ts';
import { hasPrintedTrait, type PrintedCard, printedNumber } from './printed.ts';

/** What a hero may have equipped at once. Only powers with no condition change it, so it holds in town too. */
const CAPACITY = { hands: 2, armour: 1, other: 2, potion: 3 } as const;
export type Room = keyof typeof CAPACITY;

export const roomOf = ({ slot }: Item): Room => (slot === 'oneHand' || slot === 'twoHands' ? 'hands' : slot);

export function capacityOf(card: PrintedCard, worn: readonly Item[], room: Room): number {
  const cards = [card, ...worn];
  if (room === 'armour') return hasPrintedTrait(cards, 'wearsNoArmour') ? 0 : CAPACITY.armour;
  if (room === 'potion') return CAPACITY.potion;
  return CAPACITY[room] + printedNumber(cards, room === 'hands' ? 'hands' : 'otherSlots');
}

/** The two-handed melee weapon that this hero holds in one hand, if any. */
export function greatWeaponOf(card: PrintedCard, worn: readonly Item[]): Item | undefined {
  const great = worn.find(({ slot, weapon }) => slot === 'twoHands' && weapon?.type === 'melee');
  return great && hasPrintedTrait([card, ...worn], 'wieldsGreat') ? great : undefined;
}

export function hasRoomFor(card: PrintedCard, worn: readonly Item[], room: Room): boolean {
  const bulk = worn
    .filter((item) => roomOf(item) === room)
    .reduce((sum, { slot }) => sum + (slot === 'twoHands' ? 2 : 1), 0);
  const saved = room === 'hands' && greatWeaponOf(card, worn) ? 1 : 0;
  return bulk === 0 || bulk - saved <= capacityOf(card, worn, room);
}

export const clash = (card: PrintedCard, a: Item, b: Item): boolean =>
  Boolean((a.rune && b.forbidsRunes) || (a.forbidsRunes && b.rune)) && !hasPrintedTrait([card], 'wearsRunes');

/** This hero can have all of these equipped at once. */
export const canWear = (card: PrintedCard, worn: readonly Item[]): boolean =>
  [...new Set(worn.map(roomOf))].every((room) => hasRoomFor(card, worn, room)) &&
  !worn.some(
    (item, place) => item.rune && worn.some((other, each) => each !== place && clash(card, item, other)),
  );
