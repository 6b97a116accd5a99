import { open, statfs } from 'node:fs/promises';
import type { Database } from 'better-sqlite3';
import { JobThread } from '../../jobs/job-thread.ts';
import { checkSoundness } from '../soundness.ts';
import type { Store } from '../store.ts';
import type { BackupJobs } from './check-worker.ts';
import { BackupFolder } from './folder.ts';

export const FIRST_BACKUP_MS = 60_000;
export const BACKUP_EVERY_MS = 5 * 60_000;
const PAGES_AT_A_TIME = 128;
/** A backup must not be what fills the disk. */
const BYTES_LEFT_FOR_PLAY = 50 * 2 ** 20;
const DRAFT = 'next';

/** Backups are minutes apart, so the thread ends after each. */
const checker = new JobThread<BackupJobs>(() => import('./check-worker.ts?program'), 0);

async function flush(path: string): Promise<void> {
  const file = await open(path, 'r+');
  await file.sync().finally(() => file.close());
}

/** Steps are played between two slices, and SQLite carries them into the copy. */
async function copyInSlices(database: Database, draft: string): Promise<void> {
  let disk: 'behind' | 'flushing' | 'flushed' = 'behind';
  const markFlushed = (): void => {
    disk = 'flushed';
  };
  await database.backup(draft, {
    progress({ totalPages, remainingPages }) {
      const isLastOfMany = remainingPages <= PAGES_AT_A_TIME && totalPages > PAGES_AT_A_TIME;
      if (!isLastOfMany || disk === 'flushed') return PAGES_AT_A_TIME;
      // The last slice waits for the disk on this thread, so the rest is flushed from another first.
      if (disk === 'behind') flush(draft).then(markFlushed, markFlushed);
      disk = 'flushing';
      return 0;
    },
  });
}

/** Backs up an open store: soon after launch, every few minutes of play, and as it closes. */
export class BackupKeeper {
  private readonly folder: BackupFolder;
  private timer: NodeJS.Timeout;
  private underWay: Promise<void> | null = null;
  /** The first backup is taken even if nothing has changed, as it is also the check of the whole file. */
  private changesKept: number | null = null;
  private isFailing = false;

  /** `onFailure` hears of the first failure of a run. */
  constructor(
    private readonly store: Store,
    private readonly onFailure: (error: unknown) => void,
  ) {
    this.folder = new BackupFolder(store.database.name);
    this.timer = this.after(FIRST_BACKUP_MS);
  }

  /** Never rejects. */
  backUp(): Promise<void> {
    this.underWay ??= this.copyAndCheck()
      .catch((error) => this.fail(error))
      .finally(() => {
        this.underWay = null;
      });
    return this.underWay;
  }

  /** Takes the last backup of a sitting. The store may then be closed. */
  async close(): Promise<void> {
    clearTimeout(this.timer);
    await this.underWay;
    await this.backUp();
  }

  private after(delay: number): NodeJS.Timeout {
    const ring = (): void => {
      this.timer = this.after(BACKUP_EVERY_MS);
      void this.backUp();
    };
    return setTimeout(ring, delay).unref();
  }

  private number(query: string): number {
    return Number(this.store.database.prepare(query).pluck().get());
  }

  private async copyAndCheck(): Promise<void> {
    const { database, alarm } = this.store;
    if (!database.open || alarm.hasRung) return;
    const changes = this.number('SELECT total_changes()');
    if (changes === this.changesKept) return;
    const size = this.number('PRAGMA page_count') * this.number('PRAGMA page_size');
    const draft = this.folder.clearDraft(DRAFT);
    try {
      const { bavail, bsize } = await statfs(this.folder.path);
      if (bavail * bsize < size + BYTES_LEFT_FOR_PLAY) throw new Error('There is no room for a backup.');
      await copyInSlices(database, draft);
      const damage = await checker.run('damageIn', draft);
      if (damage !== null) {
        // The fault may be the copy's alone. If it is the database's too, this throws.
        database.pragma('shrink_memory');
        checkSoundness(database);
        throw new Error(`The backup was written badly. ${damage}`);
      }
      this.folder.add(draft);
      this.changesKept = changes;
      this.isFailing = false;
    } finally {
      this.folder.clearDraft(DRAFT);
    }
  }

  private fail(error: unknown): void {
    this.store.alarm.ringIfDamage(error);
    if (!this.isFailing && !this.store.alarm.hasRung) this.onFailure(error);
    this.isFailing = true;
  }
}
