import type { LocalText } from '../../../core/text.ts';
import type { Problem } from '../../../files/problem.ts';
import type { Pack } from '../../model/content/schema.ts';
import { applyPack } from './apply.ts';
import { type Card, cardsOn } from './cards.ts';
import { changesBetween } from './changes.ts';
import { ENTRY_SCHEMAS, type PackFile, packFileSchema, SHELVES, type Shelf } from './schema.ts';
import { versionNeeded } from './versions.ts';

export const emptyPackFile = (id: string, name: LocalText): PackFile =>
  packFileSchema.parse({ formatVersion: 1, id, name });

const withVersion = (file: PackFile): PackFile => ({ ...file, formatVersion: versionNeeded(file) });

export function withoutCard(file: PackFile, shelf: Shelf, id: string): PackFile {
  const { [id]: _removed, ...others } = file[shelf];
  return withVersion({ ...file, [shelf]: others });
}

/** A card that `base` has already is written as its differences, so that it follows later corrections. */
export function withCard(file: PackFile, base: Pack, { shelf, entry }: Card): PackFile {
  const { id, ...whole } = entry;
  const original = cardsOn(base, shelf).find((card) => card.entry.id === id)?.entry;
  const changes = original ? changesBetween(ENTRY_SCHEMAS[shelf], original, entry) : whole;
  if (changes === undefined) return withoutCard(file, shelf, id);
  return withVersion({ ...file, [shelf]: { ...file[shelf], [id]: changes } });
}

/** The cards that a file adds or changes, as they stand in the content that it leaves. */
export function cardsOf(file: PackFile, content: Pack): Card[] {
  return SHELVES.flatMap((shelf) =>
    cardsOn(content, shelf).filter(({ entry }) => Object.hasOwn(file[shelf], entry.id)),
  );
}

/** What is wrong with a file that holds this card. Paths count from the card, and another card's errors have none. */
export function problemsOf(file: PackFile, base: Pack, card: Card): Problem[] {
  return applyPack(base, withCard(file, base, card)).problems.flatMap((problem) => {
    const [shelf, id, ...path] = problem.path;
    if (shelf === card.shelf && id === card.entry.id) return { ...problem, path };
    return problem.severity === 'error' ? { ...problem, path: [] } : [];
  });
}
