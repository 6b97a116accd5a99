/** The piece of an ICU pattern that gives the word for a parameter which takes one of a few values. */
export function select(parameter: string, words: Record<string, string>): string {
  const cases = Object.entries(words).map(([value, word]) => `${value} {${word}}`);
  return `{${parameter}, select, ${cases.join(' ')} other {}}`;
}

/** The same, with a word that is made from each entry of a table. */
export function selectFrom<Entry>(
  parameter: string,
  table: Record<string, Entry>,
  word: (entry: Entry) => string,
): string {
  return select(
    parameter,
    Object.fromEntries(Object.entries(table).map(([key, entry]) => [key, word(entry)])),
  );
}
