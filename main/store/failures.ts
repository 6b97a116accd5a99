import Sqlite from 'better-sqlite3';

export class NewerDatabaseError extends Error {}

/** Damage that SQLite itself has not noticed, such as a row that can no longer be unpacked. */
export class DamageError extends Error {}

export type Failure = 'newer' | 'busy' | 'damaged' | 'full' | 'readOnly' | 'other';

/** SQLite's codes and the system's. A quota or a limit on size comes as a failed write. */
const CODES: [Failure, RegExp][] = [
  ['busy', /^SQLITE_BUSY/],
  ['damaged', /^SQLITE_(CORRUPT|NOTADB|IOERR_CORRUPTFS)/],
  ['full', /^(SQLITE_FULL|ENOSPC|EDQUOT|EFBIG)/],
  ['readOnly', /^(SQLITE_READONLY|SQLITE_PERM|EACCES|EPERM|EROFS)/],
];

/** SQLite's name for what went wrong, such as SQLITE_FULL, or null for any other error. */
export function sqliteCodeOf(error: unknown): string | null {
  return error instanceof Sqlite.SqliteError ? error.code : null;
}

export function failureOf(error: unknown): Failure {
  if (error instanceof NewerDatabaseError) return 'newer';
  if (error instanceof DamageError) return 'damaged';
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  return CODES.find(([, pattern]) => pattern.test(code))?.[0] ?? 'other';
}

/** Rings once, the first time that an open database is found to be damaged. */
export class DamageAlarm {
  hasRung = false;
  onRing: (error: unknown) => void = () => {};

  ringIfDamage(error: unknown): void {
    if (this.hasRung || failureOf(error) !== 'damaged') return;
    this.hasRung = true;
    // Whoever hears it may close the database, which the request that found the damage is still using.
    setImmediate(() => this.onRing(error));
  }
}
