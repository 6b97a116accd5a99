import { IntlMessageFormat } from 'intl-messageformat';
import type { Params } from './message.ts';
import { inEveryLanguage, type Language, languageRead, type Phrase, textIn } from './text.ts';

const compiled = new Map<string, IntlMessageFormat>();

function compile(pattern: Phrase, reader: Language): IntlMessageFormat {
  // English that stands in for a missing translation keeps its own plurals.
  const language = languageRead(pattern, reader);
  const source = textIn(pattern, language);
  const cacheKey = `${language}:${source}`;
  const format = compiled.get(cacheKey) ?? new IntlMessageFormat(source, language);
  compiled.set(cacheKey, format);
  return format;
}

/** How to draw the two tags of a pattern: `<b>` for a name, `<r>` for the words that link to the rule. */
export type Tags<Part> = Record<'b' | 'r', (parts: (string | Part)[]) => string | Part>;

/** A pattern with none of these is its own text. An apostrophe is special only before one of them, or doubled. */
const SYNTAX = /[{}<>]|''/;

/** Fills in an ICU pattern. Values are never parsed, so a player's or an author's text stays text. */
export function formatParts<Part>(
  pattern: Phrase,
  language: Language,
  params: Params,
  tags: Tags<Part>,
): (string | Part)[] {
  const source = textIn(pattern, language);
  if (source !== '' && !SYNTAX.test(source)) return [source];
  const values = Object.entries(params).map(([name, value]) => [
    name,
    typeof value === 'object' ? textIn(value, language) : value,
  ]);
  const result = compile(pattern, language).format<Part>({ ...Object.fromEntries(values), ...tags });
  return Array.isArray(result) ? result : [result];
}

const joinParts = (parts: string[]): string => parts.join('');

export function formatText(pattern: Phrase, language: Language, params: Params = {}): string {
  return joinParts(formatParts<string>(pattern, language, params, { b: joinParts, r: joinParts }));
}

/** Fills in a pattern for every reader, where the text is kept or sent before its reader is known. */
export const formatPhrase = (pattern: Phrase, params?: Params): Phrase =>
  inEveryLanguage((language) => formatText(pattern, language, params));
