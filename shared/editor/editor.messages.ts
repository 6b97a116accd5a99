import type { Bilingual } from '../core/text.ts';

export const messages = {
  'editor.noSuchDraft': { en: 'That draft is no longer there.', fr: 'Ce brouillon n’existe plus.' },
  'editor.unreadableDraft': {
    en: 'This version of Oubliette cannot read that draft. It has been left as it is.',
    fr: 'Cette version d’Oubliette ne sait pas lire ce brouillon. Il est resté tel quel.',
  },
  'editor.unplayable': {
    en: 'This scenario cannot be played yet. {cause}',
    fr: 'Ce scénario n’est pas encore jouable. {cause}',
  },
} satisfies Record<string, Bilingual>;
