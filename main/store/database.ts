import { renameSync, rmSync } from 'node:fs';
import Sqlite, { type Database } from 'better-sqlite3';
import { MIGRATIONS } from './migrations/index.ts';

export class NewerDatabaseError extends Error {}

/** SQLite's name for what went wrong, such as SQLITE_FULL, or null for any other error. */
export function sqliteCodeOf(error: unknown): string | null {
  return error instanceof Sqlite.SqliteError ? error.code : null;
}

function backUp(database: Database, version: number): void {
  const backup = `${database.name}.v${version}.backup`;
  const partial = `${backup}.partial`;
  rmSync(partial, { force: true });
  database.prepare('VACUUM INTO ?').run(partial);
  renameSync(partial, backup);
}

function migrate(database: Database, version: number, migrations: readonly string[]): void {
  if (version > 0) backUp(database, version);
  // SQLite alters a table by dropping it for a copy, which would delete every row that refers to it.
  database.pragma('foreign_keys = OFF');
  database.transaction(() => {
    for (const migration of migrations.slice(version)) database.exec(migration);
    if (database.prepare('PRAGMA foreign_key_check').get())
      throw new Error('A migration orphaned some rows.');
    database.pragma(`user_version = ${migrations.length}`);
  })();
}

/** Opens the file for this process alone, and brings it up to date. */
export function openDatabase(path: string, migrations: readonly string[] = MIGRATIONS): Database {
  const database = new Sqlite(path, { timeout: 1000 });
  try {
    // The lock lasts until the connection or its process ends, so there is never a second writer.
    database.pragma('locking_mode = EXCLUSIVE');
    const version = Number(database.pragma('user_version', { simple: true }));
    if (version > migrations.length) {
      throw new NewerDatabaseError(
        `${path} has version ${version}, and this app knows ${migrations.length}.`,
      );
    }
    database.pragma('journal_mode = WAL');
    database.pragma('synchronous = FULL');
    if (version < migrations.length) migrate(database, version, migrations);
    database.pragma('foreign_keys = ON');
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}
