import type { DungeonRecord, DungeonTrial } from './dungeon.ts';
import type { RelicRecord, RelicTrial } from './relic.ts';

export type Trial = ({ game: 'dungeon' } & DungeonTrial) | ({ game: 'relic' } & RelicTrial);

export interface RecordOf {
  dungeon: DungeonRecord;
  relic: RelicRecord;
}

/** The same number of games for each trial, on the same seeds. */
export interface Batch<Kind extends Trial = Trial> {
  trials: Kind[];
  games: number;
  seed: number;
}

export const sizeOf = ({ trials, games }: Batch): number => trials.length * games;
