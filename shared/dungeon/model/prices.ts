import type { HeroCard, Item } from './content/schema.ts';
import type { Tier } from './content/vocabulary.ts';

export const MAX_LEVEL = 6;
/** No attack rolls more power dice than this. */
export const MAX_TRAIT_DICE = 5;

/** From the weakest up. */
export const TRAINED_DICE = ['black', 'silver', 'gold'] as const;
export type TrainedDie = (typeof TRAINED_DICE)[number];

/** V10.4: what it costs to get that die, and the die that it takes the place of. */
export const TRAINING: Record<TrainedDie, { price: number; replaces: TrainedDie | null }> = {
  black: { price: 500, replaces: null },
  silver: { price: 750, replaces: 'black' },
  gold: { price: 1000, replaces: 'silver' },
};

/** V9.8: half of all the training that went into it. */
export const DIE_RESALE: Record<TrainedDie, number> = { black: 250, silver: 625, gold: 1125 };

const TREASURE_RESALE: Record<Tier, number> = { copper: 250, silver: 500, gold: 750 };
const LEVEL_TO_EQUIP: Record<Item['source'], number> = {
  shop: 1,
  copper: 1,
  silver: 3,
  gold: 5,
  relic: 1,
  darkRelic: 1,
};
const SMALLEST_COIN = 25;

/** V9.2 */
export const advanceAt = (level: number): number => Math.ceil(level / 2) * 100;
/** V9.2: the last level's reward is glory alone. */
export const rewardAt = (level: number): number => (level < MAX_LEVEL ? advanceAt(level) + 100 : 0);
/** V9.8 */
export const resurrectionPrice = (card: HeroCard): number => card.conquest * 100;
/** V10.6 */
export const levelToEquip = (item: Item): number => LEVEL_TO_EQUIP[item.source];

/** V10.3 */
export function resalePrice({ source, price = 0 }: Pick<Item, 'source' | 'price'>): number {
  if (source === 'relic' || source === 'darkRelic') return 0;
  if (source !== 'shop') return TREASURE_RESALE[source];
  // Rounding up must not turn a pack's very cheap item into a mint.
  return Math.min(price, Math.ceil(price / 2 / SMALLEST_COIN) * SMALLEST_COIN);
}
