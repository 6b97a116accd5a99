import type { Bilingual } from '../../shared/core/text.ts';

export const referenceWords = {
  game: { en: 'Game', fr: 'Jeu' },
  search: { en: 'Search the rules', fr: 'Chercher dans les règles' },
  sections: { en: 'Sections', fr: 'Chapitres' },
  ruling: { en: 'How Oubliette reads it', fr: 'L’interprétation d’Oubliette' },
  unconfirmed: { en: 'Unconfirmed', fr: 'Non vérifié' },
  nothing: {
    en: 'No rule mentions “{query}”. Try a shorter word.',
    fr: 'Aucune règle ne parle de « {query} ». Essayez un mot plus court.',
  },
} satisfies Record<string, Bilingual>;
