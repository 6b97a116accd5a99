import type { Phrase } from '../../shared/core/text.ts';
import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/window/app.ts';
import * as fr from '../../shared/locales/fr/window/app.ts';

const phrases = catalogue({ en, fr });

export const { appWords, jobWords } = phrases;

export const creditWords = phrases.creditWords satisfies Record<string, Record<'title' | 'text', Phrase>>;
