import { constants, copyFileSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { renamePatiently } from '../../files/rename.ts';
import { MIGRATIONS } from '../migrations/index.ts';
import { checkSoundness, inspect, versionOf } from '../soundness.ts';
import { type Backup, BackupFolder, flushToDisk } from './folder.ts';

/** The database comes last, so that a kill never leaves its log beside another. */
const ENDINGS = ['-wal', '-shm', '-journal', ''];

function isGood({ path }: Backup): boolean {
  try {
    return inspect(path, (backup) => {
      checkSoundness(backup);
      return versionOf(backup) > 0 && versionOf(backup) <= MIGRATIONS.length;
    });
  } catch {
    return false;
  }
}

/** Each is checked again, as whatever harmed the database may have harmed them too. */
export function newestGoodBackup(databasePath: string): Backup | null {
  return new BackupFolder(databasePath).list().find(isGood) ?? null;
}

function copyWhole(from: string, to: string): void {
  copyFileSync(from, to, constants.COPYFILE_FICLONE);
  flushToDisk(to);
}

export function copyAside(path: string): string {
  const day = new Date().toISOString().slice(0, 10);
  const folder = mkdtempSync(join(dirname(path), `damaged-${day}-`));
  try {
    for (const file of ENDINGS.map((ending) => path + ending).filter(existsSync)) {
      copyWhole(file, join(folder, basename(file)));
    }
    return folder;
  } catch (error) {
    rmSync(folder, { recursive: true, force: true });
    throw error;
  }
}

/**
 * Sets a damaged database aside with its log, and puts the backup in its place. Gives the folder that it went to.
 * With no backup, the profile starts afresh. If this throws for want of room, nothing has changed.
 * `close` is called once the files are safe, since closing a database writes its log into it.
 */
export function replaceDamaged(path: string, backup: Backup | null, close = (): void => {}): string {
  const incoming = `${path}.restoring`;
  try {
    if (backup) copyWhole(backup.path, incoming);
    const aside = copyAside(path);
    close();
    for (const ending of ENDINGS) rmSync(path + ending, { force: true });
    const backups = new BackupFolder(path).path;
    if (backup) renamePatiently(incoming, path);
    // Those of an empty profile would push them out of the rotation.
    else if (existsSync(backups)) renamePatiently(backups, join(aside, basename(backups)));
    return aside;
  } finally {
    rmSync(incoming, { force: true });
  }
}
