import { klona } from 'klona/json';
import { Recent } from '../../../core/memo.ts';
import { heroCard, itemCard } from '../../model/cards.ts';
import type { HeroCard, Item, Pack } from '../../model/content/schema.ts';
import { type PotionKind, TIERS, type Tier } from '../../model/content/vocabulary.ts';
import type { Veteran } from '../../model/setup.ts';
import { printedTraits, startingItems } from '../../rules/party.ts';
import { bestLoadout, bestWorth, type Wearer } from '../heroes/loadout.ts';
import { perObject } from '../memo.ts';
import { itemsInUse, mainTrait, trainedWith, wearerOf } from './training.ts';

export interface GearRow {
  /** The treasure deck that each of these comes from. With none, the hero has the shop's. */
  weapon: Tier | null;
  armour: Tier | null;
  trinket: Tier | null;
  /** The coins spent so far on power dice for the hero's best attack. */
  training: number;
  potions: PotionKind[];
}

const row = (
  weapon: Tier | null,
  armour: Tier | null,
  trinket: Tier | null,
  training: number,
  ...potions: PotionKind[]
): GearRow => ({
  weapon,
  armour,
  trinket,
  training,
  potions,
});

/** About what a campaign's hero owns on starting each level, from the first. */
export const GEAR_TABLE: readonly GearRow[] = [
  row(null, null, null, 0, 'healing', 'healing'),
  row('copper', null, null, 500, 'healing', 'healing', 'healing'),
  row('copper', 'copper', null, 1000, 'healing', 'healing', 'healing'),
  row('silver', 'copper', 'copper', 1750, 'healing', 'healing', 'healing'),
  row('silver', 'silver', 'copper', 3250, 'healing', 'healing', 'healing'),
  row('gold', 'silver', 'silver', 4750, 'healing', 'healing', 'healing'),
];

/** Chests give what they give, so this is the middling one of the finds that the hero would keep. */
function middlingFind(
  pack: Pack,
  wearer: Wearer,
  owned: readonly Item[],
  tier: Tier,
  fits: (item: Item) => boolean,
): Item[] {
  const now = bestWorth(wearer, owned);
  const finds = itemsInUse(pack)
    .filter((item) => item.source === tier && !item.box && !item.cursed && fits(item))
    .map((item) => ({ item, worth: bestWorth(wearer, [...owned, item]) }))
    .filter(({ worth }) => worth > now)
    .sort((a, b) => a.worth - b.worth);
  const find = finds[Math.floor(finds.length / 2)];
  return find ? [find.item] : [];
}

function gearOf(pack: Pack, card: HeroCard, hero: Veteran, { weapon, armour, trinket }: GearRow): Item[] {
  const wearer = wearerOf(pack, hero);
  const type = mainTrait(hero.traits);
  const owned = card.kit.map((id) => itemCard(pack, id)).filter(({ potion }) => !potion);
  if (hero.level > 1)
    owned.push(
      ...itemsInUse(pack).filter(({ source, slot, box }) => source === 'shop' && !box && slot === 'armour'),
    );
  const wishes: [Tier | null, (item: Item) => boolean][] = [
    [weapon, (item) => item.weapon?.type === type],
    [armour, (item) => item.slot === 'armour'],
    [trinket, (item) => item.slot === 'other'],
  ];
  for (const [tier, fits] of wishes) {
    const decks = tier ? TIERS.slice(0, TIERS.indexOf(tier) + 1) : [];
    owned.push(
      ...(decks
        .map((deck) => middlingFind(pack, wearer, owned, deck, fits))
        .findLast((found) => found.length > 0) ?? []),
    );
  }
  return hero.level > 1 ? bestLoadout(wearer, owned) : owned;
}

function outfitted(pack: Pack, heroId: string, level: number): Veteran {
  const gear = GEAR_TABLE[level - 1];
  if (!gear) throw new Error(`There is no level ${level}`);
  const card = heroCard(pack, heroId);
  const traits = trainedWith(printedTraits(card), gear.training);
  const hero: Veteran = { hero: heroId, level, coins: 0, traits, items: [] };
  const potions = gear.potions.flatMap(
    (kind) => itemsInUse(pack).find(({ potion }) => potion === kind) ?? [],
  );
  const owned = [...gearOf(pack, card, hero, gear), ...potions];
  const held = startingItems(
    pack,
    heroId,
    owned.map(({ id }) => id),
  );
  return { ...hero, items: held.map(({ id, equipped }) => ({ id, equipped })) };
}

const outfits = perObject((_pack: Pack) => new Recent<string, Veteran>(Infinity));

/** Any hero of the pack, as the table equips one at that level. */
export function veteranAt(pack: Pack, heroId: string, level: number): Veteran {
  return klona(outfits(pack).get(`${heroId};${level}`, () => outfitted(pack, heroId, level)));
}
