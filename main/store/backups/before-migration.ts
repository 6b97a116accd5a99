import type { Database } from 'better-sqlite3';
import { checkPages, inspect } from '../soundness.ts';
import { BackupFolder } from './folder.ts';

const DRAFT = 'migration';

/** Throws unless a sound copy is on the disk, so that no migration starts without one. */
export function backUpBefore(migration: string, database: Database): void {
  if (database.memory) return;
  const folder = new BackupFolder(database.name);
  try {
    const draft = folder.clearDraft(DRAFT);
    database.prepare('VACUUM INTO ?').run(draft);
    inspect(draft, checkPages);
    folder.add(draft, migration);
  } finally {
    folder.clearDraft(DRAFT);
  }
}
