import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { MAX_SHARED_BYTES } from '../../shared/bundle/limits.ts';
import { causesFrom, errorAt, type Problem } from '../../shared/files/problem.ts';

const cause = causesFrom({
  noSuchFile: { en: 'There is no such file.', fr: 'Ce fichier n’existe pas.' },
  folder: { en: 'This is a folder, not a file.', fr: 'C’est un dossier, pas un fichier.' },
  unreadable: { en: 'The file cannot be read ({code}).', fr: 'Impossible de lire le fichier ({code}).' },
});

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
