import type { Batch, RecordOf, Trial } from './batch.ts';
import { playDungeon } from './dungeon.ts';
import { seedFor } from './play-out.ts';
import { playRelic } from './relic.ts';

/** Plays one game of a batch. Trials take turns, so that a run cut short has sampled them all. */
export function playTicket({ trials, seed, counted = 0 }: Batch, ticket: number): RecordOf[Trial['game']] {
  const trial = trials[ticket % trials.length];
  if (!trial) throw new Error('The batch has no trial');
  const game = Math.floor(ticket / trials.length);
  const gameSeed = seedFor(seed + (trial.seedOffset ?? 0), game);
  return trial.game === 'relic' ? playRelic(trial, gameSeed) : playDungeon(trial, gameSeed, game < counted);
}
