import type { DungeonRecord } from './dungeon.ts';

export interface DungeonTally {
  games: number;
  heroWins: number;
  overlordWins: number;
  unfinished: number;
  /** Of the games that were finished. Null if none was. */
  medianRounds: number | null;
}

export function median(values: readonly number[]): number | null {
  const sorted = values.toSorted((a, b) => a - b);
  const [low, high] = [sorted[Math.floor((sorted.length - 1) / 2)], sorted[Math.floor(sorted.length / 2)]];
  return low === undefined || high === undefined ? null : (low + high) / 2;
}

export const countOf = <Winner>(records: readonly { winner: Winner }[], winner: Winner): number =>
  records.filter((record) => record.winner === winner).length;

export const lengthsOf = (records: readonly { winner: unknown; rounds: number }[]): number[] =>
  records.flatMap(({ winner, rounds }) => (winner === null ? [] : rounds));

export function tallyDungeon(records: readonly DungeonRecord[]): DungeonTally {
  return {
    games: records.length,
    heroWins: countOf(records, 'heroes'),
    overlordWins: countOf(records, 'overlord'),
    unfinished: countOf(records, null),
    medianRounds: median(lengthsOf(records)),
  };
}

/** The normal quantile for 95%. */
const Z = 1.959964;

/** Wilson's 95% interval for the rate behind so many wins, which holds up for few games and for rates near 0 or 1. */
export function intervalOf(wins: number, games: number): [low: number, high: number] {
  if (games === 0) return [0, 1];
  const middle = (wins + Z ** 2 / 2) / (games + Z ** 2);
  const half = (Z * Math.sqrt((wins * (games - wins)) / games + Z ** 2 / 4)) / (games + Z ** 2);
  const rounded = (share: number): number => Math.round(Math.min(1, Math.max(0, share)) * 1000) / 1000;
  return [rounded(middle - half), rounded(middle + half)];
}
