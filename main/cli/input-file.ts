import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { MAX_SHARED_BYTES } from '../../shared/files/limits.ts';
import { causesFrom, errorAt, type Problem } from '../../shared/files/problem.ts';
import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/cli/input-file.ts';
import * as fr from '../../shared/locales/fr/cli/input-file.ts';

const phrases = catalogue({ en, fr });

const cause = causesFrom(phrases.cause);

/** Stops one byte past the limit, which is enough for a reader to refuse the file as too large. */
export async function readInputFile(path: string): Promise<Uint8Array | Problem> {
  try {
    return await buffer(createReadStream(path, { end: MAX_SHARED_BYTES }));
  } catch (error) {
    const { code = '?' } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') return errorAt([], cause('noSuchFile'));
    return errorAt([], code === 'EISDIR' ? cause('folder') : cause('unreadable', { code }));
  }
}
