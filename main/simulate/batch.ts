import type { DungeonRecord, DungeonTrial } from './dungeon.ts';
import type { RelicRecord, RelicTrial } from './relic.ts';

export type Trial = (({ game: 'dungeon' } & DungeonTrial) | ({ game: 'relic' } & RelicTrial)) & {
  /** Added to the batch's seed, for a trial that is not to share its parties and dice with the others. */
  seedOffset?: number;
};

export interface RecordOf {
  dungeon: DungeonRecord;
  relic: RelicRecord;
}

/** The same number of games for each trial, on the same seeds. */
export interface Batch<Kind extends Trial = Trial> {
  trials: Kind[];
  games: number;
  seed: number;
  /** Counting a dungeon's decisions slows its games by half, so only this many of each trial's do it. */
  counted?: number;
}

export const sizeOf = ({ trials, games }: Batch): number => trials.length * games;
