import type { Bilingual } from '../core/text.ts';

export const messages = {
  'playtest.unplayable': {
    en: 'The bots cannot play this scenario yet: {problem}',
    fr: 'Les automates ne peuvent pas encore jouer ce scénario : {problem}',
  },
  'playtest.gone': {
    en: 'A newer playtest has taken the place of this one.',
    fr: 'Des essais plus récents ont remplacé ceux-ci.',
  },
} satisfies Record<string, Bilingual>;
