import type { Message } from '../../core/message.ts';
import { blackDice, heroCard, itemCard } from '../model/cards.ts';
import type { HeroCard, Item, Pack } from '../model/content/schema.ts';
import { message } from '../model/messages/index.ts';
import { isVeteran, type Recruit, type Veteran } from '../model/setup.ts';
import type { Held } from '../model/state.ts';
import {
  armourWith,
  equippedItems,
  fitsBeside,
  PACK_SIZE,
  packedCount,
  speedWith,
} from './figures/equipment.ts';

export const STARTING_COINS = 300;
export const MIN_HEROES = 2;
export const MAX_HEROES = 4;

export function readyParty(pack: Pack, size: number): Recruit[] {
  return pack.readyParty.slice(0, size).map((hero) => ({ hero, items: [...heroCard(pack, hero).kit] }));
}

/** Items are equipped in the order bought, and those that do not fit go in the pack. */
export function startingItems(pack: Pack, heroId: string, itemIds: readonly string[]): Held[] {
  const items: Held[] = [];
  for (const id of itemIds) {
    items.push({
      id,
      equipped: fitsBeside(pack, heroCard(pack, heroId), items, itemCard(pack, id)),
      exhausted: false,
    });
  }
  return items;
}

export function printedTraits({ traits }: HeroCard): Veteran['traits'] {
  return { melee: blackDice(traits.melee), ranged: blackDice(traits.ranged), magic: blackDice(traits.magic) };
}

export interface Outfit {
  coins: number;
  armour: number;
  speed: number;
  items: { item: Item; equipped: boolean }[];
}

export function outfit(pack: Pack, recruit: Recruit): Outfit {
  const card = heroCard(pack, recruit.hero);
  const held = startingItems(pack, recruit.hero, recruit.items);
  const items = held.map(({ id, equipped }) => ({ item: itemCard(pack, id), equipped }));
  const worn = equippedItems(pack, held);
  return {
    coins: items.reduce((coins, { item }) => coins - (item.price ?? 0), STARTING_COINS),
    armour: armourWith(card, worn),
    speed: speedWith(card, worn),
    items,
  };
}

export function refusePurchase(pack: Pack, recruit: Recruit, itemId: string): Message | null {
  const item = pack.items.find((candidate) => candidate.id === itemId);
  if (item?.source !== 'shop' || item.withdrawn) return message('refuse.notInShop', { id: itemId });
  const { coins } = outfit(pack, recruit);
  const price = item.price ?? 0;
  if (price > coins) return message('refuse.tooDear', { item: item.name, price, coins });
  const isFull = packedCount(startingItems(pack, recruit.hero, [...recruit.items, itemId])) > PACK_SIZE;
  return isFull ? message('refuse.packFull') : null;
}

function refuseGear(pack: Pack, member: Recruit | Veteran): Message | null {
  if (isVeteran(member)) {
    const unknown = member.items.find(({ id }) => !pack.items.some((item) => item.id === id));
    return unknown ? message('refuse.unknownContent', { id: unknown.id }) : null;
  }
  for (const [bought, itemId] of member.items.entries()) {
    const refusal = refusePurchase(pack, { ...member, items: member.items.slice(0, bought) }, itemId);
    if (refusal) return refusal;
  }
  return null;
}

export function refuseParty(pack: Pack, party: readonly (Recruit | Veteran)[]): Message | null {
  if (party.length < MIN_HEROES || party.length > MAX_HEROES) return message('refuse.partySize');
  for (const [index, member] of party.entries()) {
    const { hero } = member;
    const card = pack.heroes.find((candidate) => candidate.id === hero);
    if (!card) return message('refuse.unknownContent', { id: hero });
    if (party.findIndex((other) => other.hero === hero) < index) {
      return message('refuse.heroTwice', { who: card.name });
    }
    const refusal = refuseGear(pack, member);
    if (refusal) return refusal;
  }
  return null;
}
