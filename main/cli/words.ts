import { formatText } from '../../shared/core/format.ts';
import type { Params } from '../../shared/core/message.ts';
import type { Language } from '../../shared/core/text.ts';
import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/cli/common.ts';
import * as fr from '../../shared/locales/fr/cli/common.ts';

const phrases = catalogue({ en, fr });

const words = phrases.words;

export type Word = keyof typeof words;

export function say(word: Word, language: Language, params?: Params): string {
  return formatText(words[word], language, params);
}
