import { rename, rm, writeFile } from 'node:fs/promises';
import { reject } from '../../shared/bundle/bad-file.ts';
import { causesFrom } from '../../shared/files/problem.ts';

const cause = causesFrom({
  unwritable: {
    en: '{path} cannot be written: {code, select, ENOENT {its folder does not exist} EISDIR {it is a folder} ENOSPC {the disk is full} other {{code}}}.',
    fr: 'Impossible d’écrire {path} : {code, select, ENOENT {son dossier n’existe pas} EISDIR {c’est un dossier} ENOSPC {le disque est plein} other {{code}}}.',
  },
});

/** Writes it whole or not at all. Throws BadFile. */
export async function writeOutputFile(path: string, bytes: Uint8Array): Promise<void> {
  const partial = `${path}.${process.pid}.partial`;
  try {
    await writeFile(partial, bytes);
    await rename(partial, path);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {});
    reject(cause('unwritable', { path, code: (error as NodeJS.ErrnoException).code ?? '?' }));
  }
}
