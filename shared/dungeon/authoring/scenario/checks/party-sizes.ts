import type { MonsterSpec } from '../../../model/scenario/schema.ts';

export const LARGEST_PARTY = 4;
export const PARTY_SIZES: readonly number[] = [2, 3, LARGEST_PARTY];

export function partySizesOf(monster: MonsterSpec): number[] {
  return PARTY_SIZES.filter((heroes) => monster.minHeroes <= heroes && heroes <= monster.maxHeroes);
}
