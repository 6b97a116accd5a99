import names from 'virtual:icon-names';

/** The names of game-icons that hold every word of the query, those with whole words first. */
export function searchIcons(query: string): string[] {
  const words = query
    .toLowerCase()
    .split(/[\s-]+/)
    .filter(Boolean);
  const wholeWordsIn = (name: string): number =>
    name.split('-').filter((word) => words.includes(word)).length;
  return names
    .filter((name) => words.every((word) => name.includes(word)))
    .sort((a, b) => wholeWordsIn(b) - wholeWordsIn(a));
}
