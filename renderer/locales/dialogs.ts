import type { Phrase } from '../../shared/core/text.ts';
import type { Side } from '../../shared/dungeon/model/vocabulary.ts';
import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/window/dialogs.ts';
import * as fr from '../../shared/locales/fr/window/dialogs.ts';

const phrases = catalogue({ en, fr });

export const { storyWords, curtainWords, consentWords, resultWords } = phrases;

export const winnerWords: Record<Side, Phrase> = phrases.winnerWords;
