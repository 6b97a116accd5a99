import type { Point } from '../../../../shared/dungeon/model/scenario/vocabulary.ts';
import type { PlaytestProgress, PlaytestResult } from '../../../../shared/routes/playtest.ts';
import { type Batch, sizeOf } from '../../../simulate/batch.ts';
import type { DungeonRecord, DungeonTrial } from '../../../simulate/dungeon.ts';
import { roundLimitOf } from '../../../simulate/dungeon.ts';
import { ROUND_LIMIT } from '../../../simulate/play-out.ts';
import { playBatch } from '../../../simulate/pool.ts';
import { tallyDungeon } from '../../../simulate/tally.ts';

type SizedBatch = Batch<DungeonTrial & { game: 'dungeon'; heroes: number }>;

function countFalls(records: readonly DungeonRecord[]): PlaytestResult['falls'] {
  const falls = new Map<string, { at: Point; count: number }>();
  for (const at of records.flatMap((record) => record.falls))
    falls.set(at.join(), { at, count: (falls.get(at.join())?.count ?? 0) + 1 });
  return [...falls.values()];
}

function resultOf({ trials }: SizedBatch, records: readonly DungeonRecord[][]): PlaytestResult {
  const all = records.flat();
  return {
    tallies: trials.map(({ heroes }, index) => ({ heroes, ...tallyDungeon(records[index] ?? []) })),
    lengths: all.flatMap(({ winner, rounds }) => (winner ? { rounds, heroesWon: winner === 'heroes' } : [])),
    falls: countFalls(all),
    roundLimit: Math.max(ROUND_LIMIT, ...trials.map(({ scenario }) => roundLimitOf(scenario))),
  };
}

/** One playtest, which starts as it is made. */
export class PlaytestRun {
  readonly progress: PlaytestProgress;
  private readonly stop = new AbortController();
  private readonly over: Promise<void>;

  constructor(id: number, batch: SizedBatch) {
    this.progress = { id, status: 'running', played: 0, total: sizeOf(batch), result: null };
    this.over = this.play(batch).catch((error) => {
      console.error(error);
      this.progress.status = 'failed';
    });
  }

  async cancel(): Promise<void> {
    this.stop.abort();
    await this.over;
  }

  private async play(batch: SizedBatch): Promise<void> {
    const { progress } = this;
    const onProgress = (played: number): void => {
      progress.played = played;
    };
    const records = await playBatch(batch, { onProgress, signal: this.stop.signal });
    progress.result = resultOf(batch, records);
    progress.status = progress.played === progress.total ? 'done' : 'cancelled';
  }
}
