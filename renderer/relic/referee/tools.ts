import type { LocalText } from '../../../shared/core/text.ts';
import type { Ruling } from '../../../shared/relic/referee/rulings.ts';
import type { RelicView } from '../../../shared/relic/view/schema.ts';
import { useWords } from '../../locales/language.tsx';

export type Tools = NonNullable<RelicView['referee']> & { rule(ruling: Ruling): void };

/** Sorts entries by their names, as the reader sees them. */
export function useAlphabet(): <Entry extends { name: LocalText }>(entries: readonly Entry[]) => Entry[] {
  const { text, language } = useWords();
  return (entries) => entries.toSorted((a, b) => text(a.name).localeCompare(text(b.name), language));
}
