import type { Phrase } from '../../shared/core/text.ts';
import type { FeatDeck } from '../../shared/dungeon/model/content/vocabulary.ts';
import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/window/feats.ts';
import * as fr from '../../shared/locales/fr/window/feats.ts';

const phrases = catalogue({ en, fr });

export const { featWords } = phrases;

export const deckWords: Record<FeatDeck, Phrase> = phrases.deckWords;
