import type { Phrase } from '../../shared/core/text.ts';
import type { Tally } from '../../shared/dungeon/authoring/editor/losses.ts';
import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/window/editor-losses.ts';
import * as fr from '../../shared/locales/fr/window/editor-losses.ts';

const phrases = catalogue({ en, fr });

export const { lossWords } = phrases;

export const tallyWords: Record<Tally, Phrase> = phrases.tallyWords;
