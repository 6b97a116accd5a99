import { picturesOfContent } from '../../../../shared/dungeon/authoring/packs/cards.ts';
import { packCause } from '../../../../shared/dungeon/authoring/packs/causes.ts';
import type { PackFile } from '../../../../shared/dungeon/authoring/packs/schema.ts';
import type { Pack } from '../../../../shared/dungeon/model/content/schema.ts';
import { BadFile } from '../../../../shared/files/bad-file.ts';
import { errorAt, type Problem } from '../../../../shared/files/problem.ts';
import { readPictureHeader } from '../../../pictures/header.ts';
import { hashOf, type Pictures } from '../../../pictures/pictures.ts';

export function picturesInFile({ pictures = {} }: PackFile): Map<string, Uint8Array> {
  return new Map(Object.entries(pictures).map(([hash, base64]) => [hash, Buffer.from(base64, 'base64')]));
}

export function checkPictures(file: PackFile): Problem[] {
  return [...picturesInFile(file)].flatMap(([hash, bytes]) => {
    const path = ['pictures', hash];
    if (hashOf(bytes) !== hash) return errorAt(path, packCause('pictureDamaged'));
    try {
      readPictureHeader(bytes);
      return [];
    } catch (error) {
      if (error instanceof BadFile) return error.problems.map((problem) => ({ ...problem, path }));
      throw error;
    }
  });
}

/** The file as it is shared, with the portraits of its own heroes and monsters inside it. */
export function withPictures(file: PackFile, content: Pack, stored: Pictures): PackFile {
  const hashes = picturesOfContent({
    heroes: content.heroes.filter(({ id }) => Object.hasOwn(file.heroes, id)),
    monsters: content.monsters.filter(({ id }) => Object.hasOwn(file.monsters, id)),
  });
  const pictures = [...stored.gather(hashes)].map(([hash, bytes]) => [
    hash,
    Buffer.from(bytes).toString('base64'),
  ]);
  return pictures.length > 0 ? { ...file, pictures: Object.fromEntries(pictures) } : file;
}
