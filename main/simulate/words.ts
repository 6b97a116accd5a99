import { formatText } from '../../shared/core/format.ts';
import type { Params } from '../../shared/core/message.ts';
import type { Language } from '../../shared/core/text.ts';
import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/cli/simulation-report.ts';
import * as fr from '../../shared/locales/fr/cli/simulation-report.ts';

const phrases = catalogue({ en, fr });

const words = phrases.words;

export function tell(word: keyof typeof words, language: Language, params?: Params): string {
  return formatText(words[word], language, params);
}
