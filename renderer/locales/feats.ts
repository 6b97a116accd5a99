import type { FeatDeck } from '../../shared/content/vocabulary.ts';
import type { Bilingual } from '../../shared/core/text.ts';

export const featWords = {
  title: { en: 'Feats', fr: 'Exploits' },
  held: {
    en: '{count, plural, one {# feat} other {# feats}} in hand',
    fr: '{count, plural, one {# exploit} other {# exploits}} en main',
  },

  play: { en: 'Play', fr: 'Jouer' },
  look: { en: 'Look at the feats', fr: 'Voir les exploits' },
  curtainTitle: { en: 'Overlord, look away', fr: 'Seigneur, détournez les yeux' },
  curtainText: {
    en: 'The heroes’ feat cards are about to show.',
    fr: 'Les cartes d’exploit des héros vont apparaître.',
  },
  curtainConfirm: { en: 'Only the heroes are looking', fr: 'Seuls les héros regardent' },
  asked: {
    en: 'Offer feats during attacks and traps',
    fr: 'Proposer les exploits pendant les attaques et les pièges',
  },
} satisfies Record<string, Bilingual>;

export const deckWords: Record<FeatDeck, Bilingual> = {
  fighting: { en: 'Fighting', fr: 'Combat' },
  subterfuge: { en: 'Subterfuge', fr: 'Subterfuge' },
  wizardry: { en: 'Wizardry', fr: 'Magie' },
};
