import type { Job, JobKind } from '../../shared/routes/jobs.ts';
import { hostMessage, Refusal } from '../rpc/refusal.ts';
import type { Running } from './job-thread.ts';

/** A shorter wait is over before its progress could be read. */
export const NOTICEABLE_MS = 500;

interface Wait {
  job: Job;
  stop: AbortController;
  isLong: boolean;
}

/** The jobs that the host's window is waiting for. It is told of the oldest, once that has lasted long enough to notice. */
export class Waits {
  private readonly waits = new Set<Wait>();
  private told: Job | null = null;

  constructor(private readonly tell: (job: Job | null) => void) {}

  /** The work hands `running` to each job that it runs. If the player cancels, this throws a refusal. */
  async during<Result>(
    kind: JobKind,
    work: (running: Running) => Promise<Result>,
    { canCancel = true } = {},
  ): Promise<Result> {
    const wait: Wait = { job: { kind, share: null, canCancel }, stop: new AbortController(), isLong: false };
    const timer = setTimeout(() => {
      wait.isLong = true;
      this.tellChange();
    }, NOTICEABLE_MS);
    const onProgress = (share: number): void => {
      const rounded = Math.round(share * 100) / 100;
      if (rounded !== wait.job.share) wait.job = { ...wait.job, share: rounded };
      this.tellChange();
    };
    this.waits.add(wait);
    try {
      return await work({ signal: wait.stop.signal, onProgress });
    } finally {
      clearTimeout(timer);
      this.waits.delete(wait);
      this.tellChange();
    }
  }

  cancel(): void {
    for (const { job, stop } of this.waits)
      if (job.canCancel) stop.abort(new Refusal(hostMessage('host.cancelled')));
  }

  /** For a window that has been reloaded meanwhile. */
  tellAgain(): void {
    if (this.told) this.tell(this.told);
  }

  /** No job may go on to write in a store that is about to close. */
  close(): void {
    for (const { stop } of this.waits) stop.abort(new Refusal(hostMessage('host.cancelled')));
  }

  private tellChange(): void {
    const job = [...this.waits].find(({ isLong }) => isLong)?.job ?? null;
    if (job === this.told) return;
    this.told = job;
    this.tell(job);
  }
}
