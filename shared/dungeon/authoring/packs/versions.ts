import { errorAt, type Path, type Problem } from '../../../files/problem.ts';
import { isRecord } from '../../../files/schema-walk.ts';
import { BOX_ITEMS } from '../../model/content/box-items.ts';
import moreHeroes from '../../model/content/core/more-heroes.json' with { type: 'json' };
import { packCause } from './causes.ts';
import type { Shelf } from './schema.ts';
import { type PackFile, SHELVES } from './schema.ts';

const TREASURE_ABILITIES = [
  'aimed',
  'doubleDamage',
  'extraToken',
  'fork',
  'nova',
  'shove',
  'threatDrain',
  'unerring',
  'unwieldy',
];

/** What the first release cannot read, wherever it stands in an entry. */
const NEW_IN_VERSION_2: readonly ((key: string, value: unknown) => boolean)[] = [
  (key) => key === 'powers',
  (key) => key === 'family' || key === 'temperament',
  (key) => ['box', 'wardOn', ...TREASURE_ABILITIES].includes(key),
  (key, value) => key === 'source' && (value === 'relic' || value === 'darkRelic'),
  (key, value) => key === 'kind' && value === 'clause',
];

export function* newThingsIn(value: unknown, path: Path): Generator<Path> {
  if (!isRecord(value)) return;
  for (const [key, inner] of Object.entries(value)) {
    const place = [...path, Array.isArray(value) ? Number(key) : key];
    // Feats have always had copies, and items have not.
    const isItemCopies = key === 'copies' && path.includes('items');
    if (isItemCopies || NEW_IN_VERSION_2.some((isNew) => isNew(key, inner))) yield place;
    else yield* newThingsIn(inner, place);
  }
}

const newThings = (file: Pick<PackFile, (typeof SHELVES)[number]>): Path[] =>
  SHELVES.flatMap((shelf) =>
    Object.entries(file[shelf]).flatMap(([id, entry]) => [
      // A scenario's own monsters could always have a picture, but a pack's could not.
      ...('picture' in entry ? [[shelf, id, 'picture']] : []),
      ...newThingsIn(entry, [shelf, id]),
    ]),
  );

/** The lowest version that a file with these entries can claim, so that as many apps as possible read it. */
export const versionNeeded = (file: Pick<PackFile, (typeof SHELVES)[number]>): 1 | 2 =>
  newThings(file).length > 0 ? 2 : 1;

/** An older app would blame an unknown key, where it should say that the file is too new for it. */
export function checkVersion(file: PackFile): Problem[] {
  const [first] = file.formatVersion < 2 ? newThings(file) : [];
  return first ? [errorAt(first, packCause('needsVersion', { version: 2 }), 'key')] : [];
}

const NEW_IDS: Partial<Record<Shelf, readonly string[]>> = {
  heroes: moreHeroes.map(({ id }) => id),
  items: BOX_ITEMS.map(({ id }) => id),
};

/**
 * A file of version 1 may have given its own entry an id that the core pack has since taken. If that entry is
 * whole, it stays the author's own, and takes nothing from the core's.
 */
export const mayBeOwnEntry = (file: PackFile, shelf: Shelf, id: string): boolean =>
  file.formatVersion === 1 && NEW_IDS[shelf]?.includes(id) === true;
