export const referenceWords = {
  game: 'Game',
  search: 'Search the rules',
  sections: 'Sections',
  ruling: 'How Oubliette reads it',
  unconfirmed: 'Unconfirmed',
  nothing: 'No rule mentions “{query}”. Try a shorter word.',
};
