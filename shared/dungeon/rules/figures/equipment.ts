import type { Message } from '../../../core/message.ts';
import { itemCard } from '../../model/cards.ts';
import type { HeroCard, Item, Pack } from '../../model/content/schema.ts';
import { message } from '../../model/messages/index.ts';
import { canWear, clash, hasRoomFor, roomOf } from '../../model/powers/gear.ts';
import { printedNumber } from '../../model/powers/printed.ts';
import { levelToEquip } from '../../model/prices.ts';
import type { Held } from '../../model/state.ts';
import { isDarkRelic, refuseParting } from './dark-relics.ts';

export const PACK_SIZE = 3;

export function equippedItems(pack: Pack, items: readonly Held[]): Item[] {
  return items.filter((held) => held.equipped).map((held) => itemCard(pack, held.id));
}

export const packSizeOf = (pack: Pack, items: readonly Pick<Held, 'id' | 'equipped'>[]): number => {
  const worn = items.filter(({ equipped }) => equipped).map(({ id }) => itemCard(pack, id));
  return Math.max(0, PACK_SIZE + printedNumber(worn, 'packSize'));
};

export const packedCount = (items: readonly Held[]): number => items.filter((held) => !held.equipped).length;

/** What must be put away to equip this item. Things of its own sort go first: a sword before a shield. */
export function displacedBy(pack: Pack, hero: HeroCard, items: readonly Held[], item: Item): Held[] {
  const worn = items.filter((held) => held.equipped).map((held) => ({ held, card: itemCard(pack, held.id) }));
  const displaced = worn.filter(({ card }) => clash(hero, card, item));
  const isBound = ({ source }: Item): number => Number(source === 'darkRelic');
  const isAlike = (card: Item): number => Number(Boolean(card.weapon) === Boolean(item.weapon));
  const rivals = worn
    .filter(({ card }) => roomOf(card) === roomOf(item) && !clash(hero, card, item))
    .sort((a, b) => isBound(a.card) - isBound(b.card) || isAlike(b.card) - isAlike(a.card));
  for (const rival of rivals) {
    const kept = worn.filter((each) => !displaced.includes(each)).map(({ card }) => card);
    if (hasRoomFor(hero, [...kept, item], roomOf(item))) break;
    displaced.push(rival);
  }
  return displaced.map(({ held }) => held);
}

/** Why this hero can never equip the item, whatever is put away. */
export const refuseWearing = (hero: HeroCard, item: Item): Message | null =>
  canWear(hero, [item]) ? null : message('refuse.cannotWear', { who: hero.name, item: item.name });

/** Why the item cannot be equipped beside these: the hero's own limits, or a dark relic in its place. */
export function refuseEquipping(
  pack: Pack,
  hero: HeroCard,
  items: readonly Held[],
  item: Item,
): Message | null {
  const bound = displacedBy(pack, hero, items, item)
    .map(({ id }) => itemCard(pack, id))
    .find(isDarkRelic);
  return refuseWearing(hero, item) ?? refuseParting(bound);
}

/** It can be equipped with nothing put away. */
export const fitsBeside = (pack: Pack, hero: HeroCard, items: readonly Held[], item: Item): boolean =>
  canWear(hero, [item]) && displacedBy(pack, hero, items, item).length === 0;

/** V10.6 */
export const mayEquip = (heroLevel: number, item: Item): boolean => heroLevel >= levelToEquip(item);

/** With what its powers add, for a sheet outside a game. */
export const armourWith = (card: HeroCard, worn: readonly Item[], meleeDice = card.traits.melee): number =>
  wornArmour(card, worn) + printedNumber([card, ...worn], 'armour', meleeDice);

export function wornArmour(card: HeroCard, worn: readonly Item[]): number {
  return worn.reduce((armour, item) => armour + (item.armour ?? 0), card.armour);
}

export function speedWith(card: HeroCard, worn: readonly Item[]): number {
  return worn.reduce((speed, item) => Math.min(speed, item.speedLimit ?? speed), card.speed);
}
