import { accessSync, constants, existsSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Database } from 'better-sqlite3';
import { BackupFolder } from './backups/folder.ts';
import { DamageError, NewerDatabaseError } from './failures.ts';
import { checkPages, inspect, versionOf } from './soundness.ts';

const SMALLEST_PAGE = 512;

const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

export function refuseIfNewer(database: Database, known: number): void {
  const version = versionOf(database);
  if (version > known) {
    throw new NewerDatabaseError(`${database.name} has version ${version}, and this app knows ${known}.`);
  }
}

/** SQLite would take such a file for a new database, and delete its log. */
function refuseIfEmptied(path: string): void {
  const size = sizeOf(path);
  if (size >= SMALLEST_PAGE) return;
  if (size > 0 || sizeOf(`${path}-wal`) > 0 || new BackupFolder(path).list().length > 0) {
    throw new DamageError(`${path} is missing or has been cut short.`);
  }
}

/** A connection that may write would fold the log into the file as it closed, even one that it had refused. */
function inspectAfterKill(path: string, known: number): void {
  const index = `${path}-shm`;
  const hadIndex = existsSync(index);
  try {
    inspect(path, (database) => {
      refuseIfNewer(database, known);
      checkPages(database);
    });
  } finally {
    if (!hadIndex) rmSync(index, { force: true });
  }
}

/** Throws, having changed nothing, if opening the file would fail later or would do it harm. */
export function checkBeforeOpening(path: string, knownVersion: number): void {
  // SQLite would quietly open a read-only file, and stay read-only once it was mended.
  for (const each of [dirname(path), path, `${path}-wal`].filter(existsSync))
    accessSync(each, constants.W_OK);
  refuseIfEmptied(path);
  if (sizeOf(`${path}-wal`) > 0) inspectAfterKill(path, knownVersion);
}
