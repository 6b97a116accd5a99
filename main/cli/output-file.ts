import { rm, writeFile } from 'node:fs/promises';
import { reject } from '../../shared/files/bad-file.ts';
import { causesFrom } from '../../shared/files/problem.ts';
import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/cli/output-file.ts';
import * as fr from '../../shared/locales/fr/cli/output-file.ts';
import { renamePatiently } from '../files/rename.ts';

const phrases = catalogue({ en, fr });

const cause = causesFrom(phrases.cause);

/** Writes it whole or not at all. Throws BadFile. */
export async function writeOutputFile(path: string, bytes: Uint8Array): Promise<void> {
  const partial = `${path}.${process.pid}.partial`;
  try {
    await writeFile(partial, bytes);
    renamePatiently(partial, path);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {});
    reject(cause('unwritable', { path, code: (error as NodeJS.ErrnoException).code ?? '?' }));
  }
}
