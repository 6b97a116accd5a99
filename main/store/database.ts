import Sqlite, { type Database } from 'better-sqlite3';
import { backUpBefore } from './backups/before-migration.ts';
import { copyAside } from './backups/recovery.ts';
import { checkBeforeOpening, refuseIfNewer } from './before-opening.ts';
import { countUnreadableCommits } from './broken-log.ts';
import { MIGRATIONS } from './migrations/index.ts';
import { versionOf } from './soundness.ts';

function migrate(database: Database, version: number, migrations: readonly string[]): void {
  if (version > 0) backUpBefore(`database-${migrations.length}`, database);
  // SQLite alters a table by dropping it for a copy, which would delete every row that refers to it.
  database.pragma('foreign_keys = OFF');
  database.transaction(() => {
    for (const migration of migrations.slice(version)) database.exec(migration);
    if (database.prepare('PRAGMA foreign_key_check').get())
      throw new Error('A migration orphaned some rows.');
    database.pragma(`user_version = ${migrations.length}`);
  })();
}

/** The latest changes, which a damaged log no longer gives back. `folder` keeps the files as they were found. */
export interface Loss {
  changes: number;
  folder: string;
}

/** Opens the file for this process alone, and brings it up to date. */
export function openDatabase(
  path: string,
  migrations: readonly string[] = MIGRATIONS,
  onLoss: (loss: Loss) => void = () => {},
): Database {
  if (path !== ':memory:') {
    checkBeforeOpening(path, migrations.length);
    const changes = countUnreadableCommits(`${path}-wal`);
    if (changes > 0) onLoss({ changes, folder: copyAside(path) });
  }
  const database = new Sqlite(path, { timeout: 1000 });
  try {
    // The lock lasts until the connection or its process ends, so there is never a second writer.
    database.pragma('locking_mode = EXCLUSIVE');
    refuseIfNewer(database, migrations.length);
    const version = versionOf(database);
    database.pragma('journal_mode = WAL');
    database.pragma('synchronous = FULL');
    // On macOS a plain fsync leaves the step in the drive's cache, where a power cut loses it.
    database.pragma('fullfsync = ON');
    if (version < migrations.length) migrate(database, version, migrations);
    database.pragma('foreign_keys = ON');
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}
