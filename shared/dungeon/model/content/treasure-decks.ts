import copper from './core/copper-treasures.json' with { type: 'json' };
import gold from './core/gold-treasures.json' with { type: 'json' };
import silver from './core/silver-treasures.json' with { type: 'json' };
import type { Item } from './schema.ts';
import { POTION_KINDS, type PotionKind, TIERS, type Tier } from './vocabulary.ts';

const OWN_TREASURES: ReadonlySet<string> = new Set([...copper, ...silver, ...gold].map(({ id }) => id));

export const isDeckCard = ({ source }: Item): boolean => TIERS.some((tier) => tier === source);

/** A table plays with the box's treasures or with Oubliette's own. Those that a pack adds join either. */
export const isInDecks = ({ id, box }: Item, boxTreasures: boolean): boolean =>
  boxTreasures ? !OWN_TREASURES.has(id) : box === undefined;

/** A card of the box's decks that gives its contents, and then another draw. */
export interface Cache {
  coins: number;
  potion: PotionKind | null;
}

const withEachPotion = (coins: number): Cache[] => POTION_KINDS.map((potion) => ({ coins, potion }));
const coinsAlone = (coins: number): Cache => ({ coins, potion: null });

const CACHES: Record<Tier, Cache[]> = {
  copper: [coinsAlone(50), coinsAlone(50), ...withEachPotion(0)],
  silver: [coinsAlone(100), ...withEachPotion(50)],
  gold: withEachPotion(150),
};

/** A deck names a cache by its contents, so that a save needs nothing else. No item's id can hold a colon. */
export const cacheIds = (tier: Tier): string[] =>
  CACHES[tier].map(({ coins, potion }) => `cache:${coins}:${potion ?? ''}`);

export function cacheNamed(id: string): Cache | null {
  const [prefix, coins, potion] = id.split(':');
  if (prefix !== 'cache' || coins === undefined) return null;
  return { coins: Number(coins), potion: POTION_KINDS.find((kind) => kind === potion) ?? null };
}
