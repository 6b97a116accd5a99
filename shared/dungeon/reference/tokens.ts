import type { Phrase } from '../../core/text.ts';
import { catalogue } from '../../locales/catalogue.ts';
import * as en from '../../locales/en/dungeon/tokens.ts';
import * as fr from '../../locales/fr/dungeon/tokens.ts';
import type { TokenKind } from '../model/content/vocabulary.ts';

const phrases = catalogue({ en, fr });

export const tokenText: Record<TokenKind, { name: Phrase; description: Phrase; icon: string }> = {
  bleed: {
    ...phrases.tokenText.bleed,
    icon: 'bleeding-wound',
  },
  burn: {
    ...phrases.tokenText.burn,
    icon: 'small-fire',
  },
  curse: {
    ...phrases.tokenText.curse,
    icon: 'cursed-star',
  },
  daze: {
    ...phrases.tokenText.daze,
    icon: 'star-swirl',
  },
  poison: {
    ...phrases.tokenText.poison,
    icon: 'poison-bottle',
  },
  stun: {
    ...phrases.tokenText.stun,
    icon: 'knocked-out-stars',
  },
  web: {
    ...phrases.tokenText.web,
    icon: 'spider-web',
  },
};
