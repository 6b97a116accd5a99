import type { Language } from '../../../shared/core/text.ts';

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];

/** A language's name for a reader, or its tag where the system has none. */
export function languageName(language: Language, reader: Language): string {
  try {
    return new Intl.DisplayNames(reader, { type: 'language' }).of(language) ?? language;
  } catch {
    // A file may hold a tag that looks right and that the system refuses.
    return language;
  }
}

/** Every language with a tag of two letters, in the reader's alphabetical order. */
export function worldLanguages(reader: Language): { tag: Language; name: string }[] {
  const names = new Intl.DisplayNames(reader, { type: 'language', fallback: 'none' });
  return LETTERS.flatMap((first) => LETTERS.map((second) => first + second))
    .flatMap((tag) => {
      const name = names.of(tag);
      const isRetired = Intl.getCanonicalLocales(tag)[0] !== tag;
      return name && !isRetired ? [{ tag, name }] : [];
    })
    .sort((a, b) => a.name.localeCompare(b.name, reader));
}
