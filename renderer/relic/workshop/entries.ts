import type { Card, Pack, Scenario, Sheet } from '../../../shared/relic/content/schema.ts';
import type { RelicPackFile, Shelf } from '../../../shared/relic/packs/schema.ts';

export type Entry = Card | Sheet | Scenario;

/** An id that no other author's pack is likely to hold. */
export const freshId = (prefix: string): string =>
  `${prefix}-${[...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('')}`;

const holds = (entries: readonly Entry[], id: string): boolean => entries.some((entry) => entry.id === id);

/** The pack's new entries first, then all the others as the pack leaves them. */
export function entriesOn(shelf: Shelf, draft: RelicPackFile, base: Pack): Entry[] {
  const own: Entry[] = draft[shelf];
  return [
    ...own.filter(({ id }) => !holds(base[shelf], id)),
    ...base[shelf].map((entry) => own.find(({ id }) => id === entry.id) ?? entry),
  ];
}

export function standingOf(
  shelf: Shelf,
  id: string,
  draft: RelicPackFile,
  base: Pack,
): 'new' | 'changed' | 'removed' | null {
  if (draft.remove[shelf].includes(id)) return 'removed';
  if (!holds(draft[shelf], id)) return null;
  return holds(base[shelf], id) ? 'changed' : 'new';
}

export function withEntry(draft: RelicPackFile, shelf: Shelf, entry: Entry): RelicPackFile {
  const own: Entry[] = draft[shelf];
  const entries = holds(own, entry.id)
    ? own.map((each) => (each.id === entry.id ? entry : each))
    : [...own, entry];
  return { ...draft, [shelf]: entries };
}

/** The pack no longer adds or changes that entry, and either takes it out of the game or leaves it alone. */
export function withoutEntry(
  draft: RelicPackFile,
  shelf: Shelf,
  id: string,
  isRemoved: boolean,
): RelicPackFile {
  const others = draft.remove[shelf].filter((each) => each !== id);
  return {
    ...draft,
    [shelf]: draft[shelf].filter((entry) => entry.id !== id),
    remove: { ...draft.remove, [shelf]: isRemoved ? [...others, id] : others },
  };
}
