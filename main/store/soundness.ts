import Sqlite, { type Database } from 'better-sqlite3';
import { DamageError } from './failures.ts';
import { parseStored, unpack } from './packed-json.ts';

/** SQLite checks its pages, but not what the rows hold. */
const JSON_COLUMNS: Record<string, string[]> = {
  saves: ['summary'],
  first_states: ['state'],
  steps: ['events', 'patches'],
  snapshots: ['patch'],
  notes: ['message'],
  preferences: ['value'],
  heroes: ['record'],
  campaigns: ['record'],
  campaign_scenarios: ['scenarios'],
};

export const versionOf = (database: Database): number =>
  Number(database.pragma('user_version', { simple: true }));

export function checkPages(database: Database): void {
  const verdict = database.pragma('integrity_check(1)', { simple: true });
  if (verdict !== 'ok') throw new DamageError(String(verdict));
}

/** Reads the whole database, and throws at the first damage. */
export function checkSoundness(database: Database): void {
  checkPages(database);
  const columnsOf = database.prepare<[string], string>('SELECT name FROM pragma_table_info(?)').pluck();
  for (const [table, columns] of Object.entries(JSON_COLUMNS)) {
    // An older database lacks some of them.
    for (const column of columnsOf.all(table).filter((name) => columns.includes(name))) {
      const values = database.prepare<[], Buffer | string>(`SELECT ${column} FROM ${table}`).pluck();
      for (const value of values.iterate()) typeof value === 'string' ? parseStored(value) : unpack(value);
    }
  }
}

/** Opens a file for a moment, with no means of changing it. */
export function inspect<Value>(path: string, look: (database: Database) => Value): Value {
  const database = new Sqlite(path, { readonly: true, timeout: 1000 });
  try {
    return look(database);
  } finally {
    database.close();
  }
}
