import type { Message } from '../../../core/message.ts';
import { itemCard } from '../../model/cards.ts';
import type { Item, Pack } from '../../model/content/schema.ts';
import { message } from '../../model/messages/index.ts';
import { printedNumber } from '../../model/powers/printed.ts';
import { levelToEquip, resalePrice } from '../../model/prices.ts';
import type { Held } from '../../model/state.ts';
import { isWithdrawn } from '../../rules/explore/withdrawn.ts';
import { isDarkRelic, refuseParting } from '../../rules/figures/dark-relics.ts';
import {
  displacedBy,
  fitsBeside,
  PACK_SIZE,
  refuseEquipping,
  refuseWearing,
} from '../../rules/figures/equipment.ts';
import { campaignMessage } from '../campaign.messages.ts';
import type { RosterHero } from '../records.ts';
import { nameOf } from '../roster.ts';
import type { TownActionOf } from '../town-actions.ts';
import { refusePrice, type TownActionRule, type Visit } from './rule.ts';

/** A pack may overflow between scenarios, so that two laden heroes can swap. It must fit before they leave. */
export const MOST_CARRIED = 20;

export const heldBy = (hero: RosterHero): Held[] => hero.items.map((item) => ({ ...item, exhausted: false }));

const slotOf = (hero: RosterHero, itemId: string, equipped: boolean): number =>
  hero.items.findIndex((held) => held.id === itemId && held.equipped === equipped);

function refuseUnlessOwned(hero: RosterHero, itemId: string, equipped?: boolean): Message | null {
  const isOwned = hero.items.some(
    (held) => held.id === itemId && held.equipped === (equipped ?? held.equipped),
  );
  return isOwned
    ? refuseParting(cardHeld(hero, itemId))
    : campaignMessage('campaign.notOwned', { who: nameOf(hero) });
}

export function packSizeFor({ items, cards }: Pick<RosterHero, 'items' | 'cards'>): number {
  const worn = cards.items.filter((card) => items.some(({ id, equipped }) => equipped && id === card.id));
  return Math.max(0, PACK_SIZE + printedNumber(worn, 'packSize'));
}

const cardHeld = ({ cards }: RosterHero, itemId: string): Item | undefined =>
  cards.items.find(({ id }) => id === itemId);

function refuseMore(hero: RosterHero): Message | null {
  return hero.items.length < MOST_CARRIED
    ? null
    : campaignMessage('campaign.armsFull', { who: nameOf(hero) });
}

/** V10.6, and what the hero's own power forbids. */
export function refuseLevel(hero: RosterHero, item: Item): Message | null {
  const { level } = hero;
  const needed = levelToEquip(item);
  if (level >= needed) return isDarkRelic(item) ? null : refuseWearing(hero.cards.sheet, item);
  return campaignMessage('campaign.levelTooLow', { who: nameOf(hero), item: item.name, needed, level });
}

/** It is equipped if it can be with nothing put away. */
export function receiving(pack: Pack, hero: RosterHero, item: Item): RosterHero {
  const equipped = !refuseLevel(hero, item) && fitsBeside(pack, hero.cards.sheet, heldBy(hero), item);
  return { ...hero, items: [...hero.items, { id: item.id, equipped }] };
}

/** Of two alike, the one in the pack goes. */
export function without(hero: RosterHero, itemId: string): RosterHero {
  const packed = slotOf(hero, itemId, false);
  return { ...hero, items: hero.items.toSpliced(packed >= 0 ? packed : slotOf(hero, itemId, true), 1) };
}

/** V10.1 and V10.2 */
export const buy: TownActionRule<TownActionOf<'buy'>> = {
  needsTown: true,
  whileFallen: false,
  refuse({ pack, hero }, deed) {
    const item = pack.items.find(({ id }) => id === deed.item);
    if (item?.source !== 'shop' || isWithdrawn(item)) return campaignMessage('campaign.notInShop');
    return refusePrice(hero, item.price ?? 0, item.potion ? 'V10.2' : 'V10.1') ?? refuseMore(hero);
  },
  perform({ pack, hero }, deed) {
    const item = itemCard(pack, deed.item);
    const coins = item.price ?? 0;
    return {
      heroes: [{ ...receiving(pack, hero, item), coins: hero.coins - coins }],
      line: campaignMessage('campaign.log.buys', { who: nameOf(hero), item: item.name, coins }),
    };
  },
};

/** V10.3 */
export const sell: TownActionRule<TownActionOf<'sell'>> = {
  needsTown: true,
  whileFallen: true,
  refuse: ({ hero }, { item }) =>
    refuseUnlessOwned(hero, item) ??
    (cardHeld(hero, item)?.source === 'relic' ? message('refuse.relicUnsold') : null),
  perform({ pack, hero }, deed) {
    const item = itemCard(pack, deed.item);
    const coins = resalePrice(item);
    return {
      heroes: [{ ...without(hero, item.id), coins: hero.coins + coins }],
      line: campaignMessage('campaign.log.sells', { who: nameOf(hero), item: item.name, coins }),
    };
  },
};

export const drop: TownActionRule<TownActionOf<'drop'>> = {
  needsTown: false,
  whileFallen: false,
  refuse: ({ hero }, { item }) => refuseUnlessOwned(hero, item),
  perform: ({ pack, hero }, { item }) => ({
    heroes: [without(hero, item)],
    line: campaignMessage('campaign.log.drops', { who: nameOf(hero), item: itemCard(pack, item).name }),
  }),
};

export const equip: TownActionRule<TownActionOf<'equip'>> = {
  needsTown: false,
  whileFallen: false,
  refuse: ({ pack, hero }, { item }) =>
    refuseUnlessOwned(hero, item, false) ??
    refuseLevel(hero, itemCard(pack, item)) ??
    refuseEquipping(pack, hero.cards.sheet, heldBy(hero), itemCard(pack, item)),
  perform({ pack, hero }, { item }) {
    const held = heldBy(hero);
    const displaced = displacedBy(pack, hero.cards.sheet, held, itemCard(pack, item));
    const chosen = slotOf(hero, item, false);
    const items = held.map((each, slot) => ({
      id: each.id,
      equipped: slot === chosen || (each.equipped && !displaced.includes(each)),
    }));
    return { heroes: [{ ...hero, items }], line: null };
  },
};

export const stow: TownActionRule<TownActionOf<'stow'>> = {
  needsTown: false,
  whileFallen: false,
  refuse: ({ hero }, { item }) => refuseUnlessOwned(hero, item, true),
  perform: ({ hero }, { item }) => ({
    heroes: [{ ...hero, items: hero.items.with(slotOf(hero, item, true), { id: item, equipped: false }) }],
    line: null,
  }),
};

const companion = ({ company, hero }: Visit, id: string): RosterHero | undefined =>
  company.heroes.find((other) => other.id === id && other.id !== hero.id);

/** V10.5 */
export const give: TownActionRule<TownActionOf<'give'>> = {
  needsTown: false,
  whileFallen: false,
  refuse(visit, { item, to }) {
    const other = companion(visit, to);
    if (!other) return campaignMessage('campaign.notInParty');
    return refuseUnlessOwned(visit.hero, item) ?? refuseMore(other);
  },
  perform(visit, deed) {
    const { pack, hero } = visit;
    const other = companion(visit, deed.to);
    if (!other) throw new Error('A gift was let through with nobody to take it');
    const item = itemCard(pack, deed.item);
    return {
      heroes: [without(hero, item.id), receiving(pack, other, item)],
      line: campaignMessage('campaign.log.gives', {
        who: nameOf(hero),
        other: nameOf(other),
        item: item.name,
      }),
    };
  },
};
