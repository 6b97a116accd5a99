import { JobThread } from '../jobs/job-thread.ts';
import type { Thinker } from '../session/bots.ts';
import type { Puzzle, ThinkingJobs } from './worker.ts';

/** Longer than the heroes take over a turn, so that the thread keeps its compiled code. */
const IDLE_MS = 15 * 60_000;

/** Works out bots' commands on another thread. It is sent only the parts of a state that have changed. */
export class ThinkingThread implements Thinker {
  private readonly thread: JobThread<ThinkingJobs>;
  private readonly closing = new AbortController();
  private latest: { number: number; state: Record<string, unknown> } | undefined;

  constructor(idleMs = IDLE_MS) {
    this.thread = new JobThread(() => import('./worker.ts?program'), idleMs);
  }

  async commandFor(gameId: string, state: object, seat: string, seed: number): Promise<unknown> {
    const { latest, thread } = this;
    const whole = state as Record<string, unknown>;
    const number = (latest?.number ?? 0) + 1;
    this.latest = { number, state: whole };
    const keys = Object.keys(whole);
    const changed = keys.filter((key) => whole[key] !== latest?.state[key]);
    const puzzle: Puzzle = { gameId, follows: null, number, keys, fields: whole, seat, seed };
    const fields = Object.fromEntries(changed.map((key) => [key, whole[key]]));
    const running = { signal: this.closing.signal };
    const answer =
      (latest && (await thread.run('think', { ...puzzle, follows: latest.number, fields }, running))) ??
      (await thread.run('think', puzzle, running));
    return answer?.command;
  }

  /** Ends whatever it is thinking about. */
  close(): void {
    this.closing.abort();
  }
}
