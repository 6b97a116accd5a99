import type { Pack } from '../content/schema.ts';
import type { RelicPackFile } from './schema.ts';

function laidOver<Entry extends { id: string }>(base: Entry[], own: Entry[], removed: string[]): Entry[] {
  // A map keeps the place of a key that is set again.
  const entries = new Map([...base, ...own].map((entry) => [entry.id, entry]));
  for (const id of removed) entries.delete(id);
  return [...entries.values()];
}

/** The content with a pack laid over it. A nemesis that is removed takes its deck along. */
export function applyRelicPack(base: Pack, { cards, sheets, scenarios, remove }: RelicPackFile): Pack {
  return {
    ...base,
    cards: laidOver(base.cards, cards, remove.cards).filter(({ deck }) => !remove.sheets.includes(deck)),
    sheets: laidOver(base.sheets, sheets, remove.sheets),
    scenarios: laidOver(base.scenarios, scenarios, remove.scenarios),
  };
}
