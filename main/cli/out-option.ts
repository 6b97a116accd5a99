import { formatText } from '../../shared/core/format.ts';
import type { Language } from '../../shared/core/text.ts';
import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/cli/out-option.ts';
import * as fr from '../../shared/locales/fr/cli/out-option.ts';
import { type Given, WrongUsage } from './verb.ts';
import { say } from './words.ts';

const phrases = catalogue({ en, fr });

const WORDS = phrases.words;

/** The path given to `--out`, and the format that its ending asks for. */
export function outOption<Format extends string>(
  { out }: Given,
  formatByEnding: Readonly<Record<string, Format>>,
  language: Language,
): { out: string; format: Format } {
  if (typeof out !== 'string') throw new WrongUsage(say('missingOperand', language, { name: '--out' }));
  const format = Object.entries(formatByEnding).find(([ending]) => out.toLowerCase().endsWith(ending))?.[1];
  if (format) return { out, format };
  throw new WrongUsage(
    formatText(WORDS.ending, language, { endings: Object.keys(formatByEnding).join(', ') }),
  );
}

export const writtenLine = (out: string, language: Language): string =>
  formatText(WORDS.written, language, { out });
