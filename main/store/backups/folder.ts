import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { renamePatiently } from '../../files/rename.ts';

export const KEPT = { latest: 3, days: 5 };

/** The number gives the order, which a clock that is set back could not. */
const NAME = /^(\d+)\.(\d{4}-\d\d-\d\d)T(\d\d)-(\d\d)-(\d\d)Z(?:\.before-(.+))?\.sqlite$/;

export interface Backup {
  path: string;
  number: number;
  takenAt: Date;
  /** The migration that it was taken before, if any. Such a backup is kept for good. */
  before: string | null;
}

export function flushToDisk(path: string): void {
  const file = openSync(path, 'r+');
  try {
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

/** The backups of one database. A file gets a backup's name only once it is whole and has been checked. */
export class BackupFolder {
  readonly path: string;

  constructor(databasePath: string) {
    this.path = join(dirname(databasePath), 'backups');
  }

  /** Newest first. */
  list(): Backup[] {
    const names = existsSync(this.path) ? readdirSync(this.path) : [];
    const backups = names.flatMap((name): Backup[] => {
      const [, number, day, hours, minutes, seconds, before = null] = NAME.exec(name) ?? [];
      const takenAt = new Date(`${day}T${hours}:${minutes}:${seconds}Z`);
      return number ? [{ path: join(this.path, name), number: Number(number), takenAt, before }] : [];
    });
    return backups.sort((one, other) => other.number - one.number);
  }

  /** Where a copy can be written. Whatever a kill has left there goes. */
  clearDraft(name: string): string {
    mkdirSync(this.path, { recursive: true });
    const draft = join(this.path, `${name}.partial`);
    for (const ending of ['', '-journal', '-wal', '-shm']) rmSync(draft + ending, { force: true });
    return draft;
  }

  /** Takes in a checked copy, and only then drops the backups that it makes needless. */
  add(draft: string, before: string | null = null): void {
    const older = this.list();
    const number = String((older[0]?.number ?? 0) + 1).padStart(5, '0');
    const time = new Date().toISOString().slice(0, 19).replaceAll(':', '-');
    flushToDisk(draft);
    renamePatiently(draft, join(this.path, `${number}.${time}Z${before ? `.before-${before}` : ''}.sqlite`));
    // A migration that fails is tried again at each launch.
    const needless = before ? older.filter((backup) => backup.before === before) : this.outOfRotation();
    for (const { path } of needless) rmSync(path, { force: true });
  }

  private outOfRotation(): Backup[] {
    const rotating = this.list().filter(({ before }) => before === null);
    const dayOf = (backup?: Backup): string | undefined => backup?.takenAt.toDateString();
    const lastOfEachDay = rotating.filter((backup, index) => dayOf(backup) !== dayOf(rotating[index - 1]));
    const kept = [...rotating.slice(0, KEPT.latest), ...lastOfEachDay.slice(0, KEPT.days)];
    return rotating.filter((backup) => !kept.includes(backup));
  }
}
