import type { Phrase } from '../../shared/core/text.ts';
import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/window/library.ts';
import * as fr from '../../shared/locales/fr/window/library.ts';

const phrases = catalogue({ en, fr });

export const { libraryWords, inboxWords, publishWords, generateWords } = phrases;

export const formatWords = phrases.formatWords satisfies Record<string, { name: Phrase; detail: Phrase }>;
