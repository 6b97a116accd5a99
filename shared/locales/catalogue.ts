import type { Phrase } from '../core/text.ts';

/** A translation has the keys of the English. */
type Translation<Words> = Words extends string
  ? string
  : { readonly [Key in keyof Words]: Translation<Words[Key]> };

/** The keys of the English, each with its text in every language. */
export type Phrases<Words> = Words extends string
  ? Phrase
  : { -readonly [Key in keyof Words]: Phrases<Words[Key]> };

type Branch = Record<string, unknown> | undefined;

function join(english: unknown, languages: [language: string, words: unknown][]): unknown {
  if (typeof english === 'string') {
    const phrase: Record<string, unknown> = {};
    for (const [language, text] of languages) if (text !== undefined) phrase[language] = text;
    return phrase;
  }
  const joinAt = (inner: unknown, key: string | number): unknown =>
    join(
      inner,
      languages.map(([language, words]) => [language, (words as Branch)?.[key]]),
    );
  if (Array.isArray(english)) return english.map(joinAt);
  return Object.fromEntries(
    Object.entries(english as object).map(([key, inner]) => [key, joinAt(inner, key)]),
  );
}

/**
 * Joins one file of each language's folder, key by key. `textIn` gives English for what a language lacks.
 * The source names English and French, so that the compiler checks one against the other, and the build adds
 * every other folder (`scripts/locales-plugin.js`).
 */
export function catalogue<Words>(files: { en: Words; fr: Translation<NoInfer<Words>> }): Phrases<Words> {
  return join(files.en, Object.entries(files)) as Phrases<Words>;
}

/** An ICU pattern in each language, and the id of the rule that explains it. `<r>` marks the link to that rule. */
export type Entry = Phrase & { rule?: string };

/** Gives some of a game's messages their rules. */
export function withRules<Key extends string>(
  messages: Record<Key, Phrase>,
  rules: Partial<Record<NoInfer<Key>, string>>,
): Record<Key, Entry> {
  const entries: Record<string, Entry> = { ...messages };
  for (const key of Object.keys(rules) as Key[])
    entries[key] = { ...messages[key], rule: rules[key] } as Entry;
  return entries;
}
