import { derived } from '../../core/memo.ts';
import type { Feat } from './content/feat-schema.ts';
import type { AbilityRanks, HeroCard, Item, MonsterCard, MonsterKind, Pack } from './content/schema.ts';
import { type AbilityId, type DieId, TIERS, type Tier } from './content/vocabulary.ts';

/** Ids are checked where they come in, so a miss here is a fault in the rules code. */
function finder<Entry extends { id: string }>(): (entries: readonly Entry[], id: string) => Entry {
  const indexOf = derived((entries: readonly Entry[]) => new Map(entries.map((entry) => [entry.id, entry])));
  return (entries, id) => {
    const entry = indexOf(entries).get(id);
    if (!entry) throw new Error(`The game's content has no "${id}"`);
    return entry;
  };
}

const findFeat = finder<Feat>();
const findHero = finder<HeroCard>();
const findMonster = finder<MonsterKind>();
const findItem = finder<Item>();

export const blackDice = (count: number): DieId[] => new Array<DieId>(count).fill('black');

export const featCard = (pack: Pack, id: string): Feat => findFeat(pack.feats, id);
export const heroCard = (pack: Pack, id: string): HeroCard => findHero(pack.heroes, id);
export const monsterKind = (pack: Pack, id: string): MonsterKind => findMonster(pack.monsters, id);
export const itemCard = (pack: Pack, id: string): Item => findItem(pack.items, id);

/** Copper, silver, gold or diamond. */
export type TierIndex = 0 | 1 | 2 | 3;

/** V9.2: the tier of treasures, potions and monster cards. */
export const tierIndexAt = (level: number): TierIndex => Math.floor((level - 1) / 2) as TierIndex;
export const tierAt = (level: number): Tier => TIERS.at(tierIndexAt(level)) ?? 'gold';
/** V9.2: the tier that a monster's armour comes from. */
export const armourTierAt = (level: number): TierIndex => Math.floor(level / 2) as TierIndex;

export const lifeAboveCopper = ({ life, lifeAboveCopper }: MonsterCard): [number, number, number] =>
  lifeAboveCopper ?? [life * 2, life * 3, life * 4];

/** V9.2: copper doubled, then silver, then gold twice and diamond twice. */
export function cardLifeAt(level: number, card: MonsterCard): number {
  const [silver, gold, diamond] = lifeAboveCopper(card);
  if (level === 1) return card.life * 2;
  if (level === 2) return silver;
  return level <= 4 ? gold : diamond;
}

export type Ranks = ReadonlyMap<AbilityId, number>;

/** Adds up the abilities of several cards, at one level. */
export function ranksAt(level: number, ...sources: (AbilityRanks | undefined)[]): Ranks {
  const ranks = new Map<AbilityId, number>();
  for (const source of sources) {
    for (const [id, value] of Object.entries(source ?? {}) as [AbilityId, number | number[]][]) {
      const rank = typeof value === 'number' ? value : (value[tierIndexAt(level)] ?? 0);
      if (rank > 0) ranks.set(id, (ranks.get(id) ?? 0) + rank);
    }
  }
  return ranks;
}
