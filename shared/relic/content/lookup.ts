import type { Affiliation, Card, Pack, Sheet, Space } from './schema.ts';
import { COLOUR_OF, COLOURS, type Colour } from './vocabulary.ts';

const catalogues = new WeakMap<object, Record<string, unknown>>();

/** Content never changes during a game, so each of its lists is indexed once. */
export function catalogueOf<Entry extends { id: string }>(entries: readonly Entry[]): Record<string, Entry> {
  let catalogue = catalogues.get(entries);
  if (!catalogue) {
    catalogue = Object.fromEntries(entries.map((entry) => [entry.id, entry]));
    catalogues.set(entries, catalogue);
  }
  return catalogue as Record<string, Entry>;
}

export function byId<Entry extends { id: string }>(entries: readonly Entry[], id: string): Entry {
  const entry = catalogueOf(entries)[id];
  if (!entry) throw new Error(`Relic's content has no "${id}"`);
  return entry;
}

interface Holder {
  pack: Pack;
}

export const cardOf = ({ pack }: Holder, id: string): Card => byId(pack.cards, id);
export const spaceOf = ({ pack }: Holder, id: string): Space => byId(pack.spaces, id);
export const sheetOf = ({ pack }: Holder, id: string): Sheet => byId(pack.sheets, id);
export const affiliationOf = ({ pack }: Holder, id: string): Affiliation => byId(pack.affiliations, id);

export const isRelic = (card: Card): boolean => card.deck === 'relic';
export const isImperium = (card: Card): boolean => card.deck === 'imperium';

/** An enemy that a nemesis has left behind counts as its attribute's colour. */
export function colourOf({ deck, attribute }: Card): Colour | undefined {
  return COLOURS.find((colour) => colour === deck) ?? (attribute && COLOUR_OF[attribute]);
}

/** The Inner tier and the Palace are walked one space at a time, and hold no cards. */
export const isPath = ({ tier }: Space): boolean =>
  tier === 'inner' || tier === 'centre' || tier === 'palace';
