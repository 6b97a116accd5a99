import type { LocalText } from '../../core/text.ts';
import { heroCard, itemCard } from '../model/cards.ts';
import type { HeroCard, Pack } from '../model/content/schema.ts';
import { advanceAt } from '../model/prices.ts';
import type { Veteran } from '../model/setup.ts';
import type { Held } from '../model/state.ts';
import { isDarkRelic } from '../rules/figures/dark-relics.ts';
import { fitsBeside } from '../rules/figures/equipment.ts';
import { printedTraits, STARTING_COINS } from '../rules/party.ts';
import type { RosterHero } from './records.ts';

export const nameOf = (hero: RosterHero): LocalText => hero.cards.sheet.name;

/** V9.1. One who starts above level 1 has had the advances of the levels below (V9.8). */
export function newRosterHero(id: string, sheet: HeroCard, level = 1): RosterHero {
  let coins = STARTING_COINS;
  for (let passed = 1; passed < level; passed++) coins += advanceAt(passed);
  return {
    id,
    hero: sheet.id,
    player: null,
    level,
    coins,
    traits: printedTraits(sheet),
    items: [],
    fate: 'alive',
    advanceDue: true,
    career: { scenarios: 0, victories: 0, kills: 0, falls: 0 },
    cards: { sheet, items: [] },
  };
}

function withMissing<Card extends { id: string }>(cards: Card[], others: readonly Card[]): Card[] {
  const byId = new Map(cards.map((card) => [card.id, card]));
  for (const card of others) if (!byId.has(card.id)) byId.set(card.id, card);
  return byId.size === cards.length ? cards : [...byId.values()];
}

/** The content in use, and whatever these heroes bring from a scenario or a pack that is not here. */
export function packWith(pack: Pack, heroes: readonly RosterHero[]): Pack {
  const sheets = heroes.map(({ cards }) => cards.sheet);
  const items = heroes.flatMap(({ cards }) => cards.items);
  return { ...pack, heroes: withMissing(pack.heroes, sheets), items: withMissing(pack.items, items) };
}

/** A card may have changed since it was equipped, such as a weapon that now takes both hands. */
function wornAsFits(pack: Pack, sheet: HeroCard, items: RosterHero['items']): RosterHero['items'] {
  const held = items.map((item) => ({ ...item, exhausted: false }));
  const precedence = ({ id }: Held): number => {
    const item = itemCard(pack, id);
    return isDarkRelic(item) ? 3 : item.weapon ? 2 : Number(item.slot === 'armour');
  };
  const settled: Held[] = [];
  // Weapons go first, so that nobody is left with a shield alone, and a robe before the accessories that it holds.
  for (const item of held.toSorted((a, b) => precedence(b) - precedence(a))) {
    const card = itemCard(pack, item.id);
    item.equipped = isDarkRelic(card) || (item.equipped && fitsBeside(pack, sheet, settled, card));
    settled.push(item);
  }
  return held.map(({ id, equipped }) => ({ id, equipped }));
}

/** Brings the hero's own cards in line with what it now carries. What no longer fits goes in the pack. */
export function withCardsFrom(pack: Pack, hero: RosterHero): RosterHero {
  const itemIds = new Set(hero.items.map(({ id }) => id));
  const cards = { sheet: heroCard(pack, hero.hero), items: [...itemIds].map((id) => itemCard(pack, id)) };
  return { ...hero, items: wornAsFits(pack, cards.sheet, hero.items), cards };
}

export function asVeteran({ hero, level, coins, traits, items }: RosterHero): Veteran {
  return { hero, level, coins, traits, items };
}
