import { levelToEquip } from '../../campaign/prices.ts';
import { itemCard } from '../../model/cards.ts';
import type { HeroCard, Item, Pack } from '../../model/content/schema.ts';
import type { Held } from '../../model/state.ts';

export const PACK_SIZE = 3;

const CAPACITY = { hands: 2, armour: 1, other: 2, potion: 3 } as const;

const roomOf = (item: Item): keyof typeof CAPACITY =>
  item.slot === 'oneHand' || item.slot === 'twoHands' ? 'hands' : item.slot;
const bulkOf = (item: Item): number => (item.slot === 'twoHands' ? 2 : 1);
const clash = (a: Item, b: Item): boolean =>
  Boolean((a.rune && b.forbidsRunes) || (a.forbidsRunes && b.rune));

export function equippedItems(pack: Pack, items: readonly Held[]): Item[] {
  return items.filter((held) => held.equipped).map((held) => itemCard(pack, held.id));
}

export const packedCount = (items: readonly Held[]): number => items.filter((held) => !held.equipped).length;

/** What must be put away to equip this item. Things of its own sort go first: a sword before a shield. */
export function displacedBy(pack: Pack, items: readonly Held[], item: Item): Held[] {
  const worn = items.filter((held) => held.equipped).map((held) => ({ held, card: itemCard(pack, held.id) }));
  const displaced = worn.filter(({ card }) => clash(card, item));
  const isAlike = (card: Item): number => Number(Boolean(card.weapon) === Boolean(item.weapon));
  const rivals = worn
    .filter(({ card }) => roomOf(card) === roomOf(item) && !clash(card, item))
    .sort((a, b) => isAlike(b.card) - isAlike(a.card));
  let excess = rivals.reduce((sum, { card }) => sum + bulkOf(card), bulkOf(item)) - CAPACITY[roomOf(item)];
  for (const rival of rivals) {
    if (excess <= 0) break;
    displaced.push(rival);
    excess -= bulkOf(rival.card);
  }
  return displaced.map(({ held }) => held);
}

/** V10.6 */
export const mayEquip = (heroLevel: number, item: Item): boolean => heroLevel >= levelToEquip(item);

export function armourWith(card: HeroCard, worn: readonly Item[]): number {
  return worn.reduce((armour, item) => armour + (item.armour ?? 0), card.armour);
}

export function speedWith(card: HeroCard, worn: readonly Item[]): number {
  return worn.reduce((speed, item) => Math.min(speed, item.speedLimit ?? speed), card.speed);
}
