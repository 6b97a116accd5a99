import { LANGUAGES, type Language } from '../../shared/core/text.ts';

/** The first of the system's languages, such as `fr-CA`, that the app speaks. */
export function systemLanguage(locales: readonly string[]): Language {
  const spoken = locales.map((locale) => LANGUAGES.find((language) => locale.split(/[-_.]/)[0] === language));
  return spoken.find((language) => language !== undefined) ?? 'en';
}
