import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { closedAfterTest, scratchPath } from '../testing/scratch.ts';
import { BackupFolder } from './backups/folder.ts';
import { openDatabase } from './database.ts';
import { NewerDatabaseError } from './failures.ts';
import { copyAsIfKilled, filesIn } from './testing/harm.ts';

const FIRST = `
  CREATE TABLE heroes (name TEXT PRIMARY KEY) STRICT;
  CREATE TABLE items (hero TEXT REFERENCES heroes ON DELETE CASCADE) STRICT;
  INSERT INTO heroes VALUES ('Corbin');
  INSERT INTO items VALUES ('Corbin');`;
const SECOND = 'ALTER TABLE heroes ADD COLUMN life INTEGER DEFAULT 12';

function fileMadeBy(...migrations: string[]): string {
  const path = scratchPath();
  openDatabase(path, migrations).close();
  return path;
}

function contentOf(path: string): object {
  const database = new Sqlite(path, { fileMustExist: true });
  const version = database.pragma('user_version', { simple: true });
  const heroes = database.prepare('SELECT * FROM heroes').all();
  const items = database.prepare('SELECT count(*) FROM items').pluck().get();
  database.close();
  return { version, heroes, items };
}

const FIRST_CONTENT = { version: 1, heroes: [{ name: 'Corbin' }], items: 1 };

/** What SQLite answers to a write from another process. */
function writeFromElsewhere(path: string): string {
  const script = `
    try {
      require('better-sqlite3')(process.argv[1], { timeout: 0 }).exec("INSERT INTO heroes VALUES ('Mordrog')");
      console.log('written');
    } catch (error) {
      console.log(error.code);
    }`;
  return spawnSync(process.execPath, ['-e', script, path], { encoding: 'utf8' }).stdout.trim();
}

test('a database runs with WAL, full syncing and foreign keys, when new and when reopened', () => {
  const path = scratchPath();
  for (const opening of ['new', 'reopened']) {
    const database = openDatabase(path);
    const modes = ['journal_mode', 'synchronous', 'foreign_keys'].map((name) =>
      database.pragma(name, { simple: true }),
    );
    database.close();
    const full = 2;
    expect(modes, opening).toEqual(['wal', full, 1]);
  }
});

test('there is one writer at a time, even before the first has written', () => {
  const path = fileMadeBy(FIRST);
  const first = closedAfterTest(openDatabase(path, [FIRST]));
  expect(writeFromElsewhere(path)).toBe('SQLITE_BUSY');
  expect(() => openDatabase(path, [FIRST])).toThrow(expect.objectContaining({ code: 'SQLITE_BUSY' }));
  first.close();
  expect(writeFromElsewhere(path)).toBe('written');
});

describe('a migration', () => {
  test('runs once, after a backup of the old version', () => {
    const path = fileMadeBy(FIRST);
    expect(readdirSync(dirname(path))).toEqual(['oubliette.sqlite']);
    openDatabase(path, [FIRST, SECOND]).close();
    openDatabase(path, [FIRST, SECOND]).close();
    const backups = new BackupFolder(path).list();
    expect(backups).toMatchObject([{ before: 'database-2' }]);
    expect(contentOf(path)).toEqual({ version: 2, heroes: [{ name: 'Corbin', life: 12 }], items: 1 });
    expect(contentOf(backups[0].path)).toEqual(FIRST_CONTENT);
  });

  test('does not start if its backup cannot be written', () => {
    const path = fileMadeBy(FIRST);
    writeFileSync(new BackupFolder(path).path, 'A file is in the way.');
    expect(() => openDatabase(path, [FIRST, SECOND])).toThrow();
    expect(contentOf(path)).toEqual(FIRST_CONTENT);
  });

  test.each([
    ['fails', 'SELECT * FROM nowhere', /nowhere/],
    ['orphans a row', 'DELETE FROM heroes', /orphaned/],
  ])('that %s changes nothing, nor do those before it', (_name, faulty, error) => {
    const path = fileMadeBy(FIRST);
    expect(() => openDatabase(path, [FIRST, SECOND, faulty])).toThrow(error);
    expect(contentOf(path)).toEqual(FIRST_CONTENT);
  });

  test('may rebuild a table without losing the rows that refer to it', () => {
    const rebuild = `
      CREATE TABLE rebuilt (name TEXT PRIMARY KEY NOT NULL) STRICT;
      INSERT INTO rebuilt SELECT name FROM heroes;
      DROP TABLE heroes;
      ALTER TABLE rebuilt RENAME TO heroes;`;
    const path = fileMadeBy(FIRST);
    openDatabase(path, [FIRST, rebuild]).close();
    expect(contentOf(path)).toEqual({ ...FIRST_CONTENT, version: 2 });
  });
});

test('a newer database is refused, and not a byte of it changes', () => {
  const path = fileMadeBy(FIRST, SECOND);
  const before = readFileSync(path);
  expect(() => openDatabase(path, [FIRST])).toThrow(NewerDatabaseError);
  expect(readFileSync(path).equals(before)).toBe(true);
  expect(readdirSync(dirname(path))).toEqual(['oubliette.sqlite']);
});

test('a newer database that was killed is refused, and its log is not folded into it', () => {
  const newer = closedAfterTest(openDatabase(fileMadeBy(FIRST), [FIRST, SECOND]));
  const path = scratchPath();
  copyAsIfKilled(newer.name, path);
  const before = filesIn(dirname(path));
  expect(Object.keys(before)).toContain('oubliette.sqlite-wal');
  expect(() => openDatabase(path, [FIRST])).toThrow(NewerDatabaseError);
  expect(filesIn(dirname(path))).toEqual(before);
});

test('a file that is no database is refused and left alone', () => {
  const path = scratchPath();
  const text = 'These are not the saves. '.repeat(50);
  writeFileSync(path, text);
  expect(() => openDatabase(path)).toThrow(expect.objectContaining({ code: 'SQLITE_NOTADB' }));
  expect(readFileSync(path, 'utf8')).toBe(text);
});
