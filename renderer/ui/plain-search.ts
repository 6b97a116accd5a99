/** Drops case, accents and the curl of apostrophes, none of which a hurried player types. */
export const plain = (text: string): string =>
  text.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('’', "'").toLowerCase();

/** Whether these texts hold, between them, every word of the query. */
export function matchesQuery(query: string, texts: readonly (string | null | undefined)[]): boolean {
  const all = plain(texts.join(' '));
  return plain(query)
    .split(/\s+/)
    .every((word) => all.includes(word));
}
