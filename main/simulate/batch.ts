import { type DungeonRecord, type DungeonTrial, playDungeon } from './dungeon.ts';
import { seedFor } from './play-out.ts';
import { playRelic, type RelicRecord, type RelicTrial } from './relic.ts';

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

/** Plays one game of a batch. Trials take turns, so that a run cut short has sampled them all. */
export function playTicket({ trials, seed }: Batch, ticket: number): RecordOf[Trial['game']] {
  const trial = trials[ticket % trials.length];
  if (!trial) throw new Error('The batch has no trial');
  const gameSeed = seedFor(seed, Math.floor(ticket / trials.length));
  return trial.game === 'relic' ? playRelic(trial, gameSeed) : playDungeon(trial, gameSeed);
}
