import { z } from 'zod';
import { catalogue } from '../locales/catalogue.ts';
import * as en from '../locales/en/language.ts';
import * as fr from '../locales/fr/language.ts';

/** A language tag, such as `fr` or `pt-BR`. */
export type Language = string;

/** An author's text, in any languages. One is enough. */
export type LocalText = { [language: Language]: string | undefined };

/** The product's own text. It has English and French, and whatever other folders of `locales/` translate it. */
export type Phrase = LocalText & { en: string; fr: string };

export const LANGUAGE_NAMES: Phrase = catalogue({ en, fr }).name;

/** The languages that the app speaks: one for each folder of `locales/`. */
export const LANGUAGES: readonly Language[] = Object.keys(LANGUAGE_NAMES);
export const languageSchema = z.enum(LANGUAGES);

const LANGUAGE_TAG = /^[a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,3}$/;
const written = z.string().min(1);

/** English and French are named so that they keep their order in a file, and so that a misspelt key has a cure. */
export const localTextSchema: z.ZodType<LocalText, LocalText> = z
  .object({ en: written.optional(), fr: written.optional() })
  .catchall(written)
  .check(({ value, issues }) => {
    const keys = Object.keys(value).filter((key) => !LANGUAGE_TAG.test(key));
    if (keys.length > 0) issues.push({ code: 'unrecognized_keys', keys, input: value });
  })
  .refine((text) => Object.values(text).some(Boolean), { params: { problem: 'emptyText' } })
  .meta({ propertyNames: { pattern: LANGUAGE_TAG.source } });

export const phraseSchema: z.ZodType<Phrase, Phrase> = z
  .object({ en: written, fr: written })
  .catchall(written);

export const languagesOf = (text: LocalText): Language[] => Object.keys(text).filter((key) => text[key]);

const withoutRegion = (language: Language): string => language.split('-')[0] ?? language;

/** The language in which a reader gets a text: theirs, a variant of theirs, English, French, or else its first. */
export function languageRead(text: LocalText, language: Language): Language {
  if (text[language] !== undefined) return language;
  const held = languagesOf(text);
  const base = withoutRegion(language);
  const variants = held.filter((each) => withoutRegion(each) === base);
  return [base, ...variants, 'en', 'fr', ...held].find((each) => held.includes(each)) ?? language;
}

export const textIn = (text: LocalText, language: Language): string =>
  text[language] ?? text[languageRead(text, language)] ?? '';

/** Words something once for each language that the app speaks. */
export function inEveryLanguage(word: (language: Language) => string): Phrase {
  const phrase: LocalText = {};
  for (const language of LANGUAGES) phrase[language] = word(language);
  return phrase as Phrase;
}

export const isSameText = (a: LocalText, b: LocalText): boolean =>
  Object.keys({ ...a, ...b }).every((language) => a[language] === b[language]);
