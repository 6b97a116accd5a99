import { LANGUAGES, type Language } from './text.ts';

/** The first of the system's languages, such as `fr-CA` or `pt_BR.UTF-8`, that the app speaks. */
export function systemLanguage(locales: readonly string[]): Language {
  const tags = locales.flatMap((locale) => {
    const [language = '', region] = locale.split(/[-_.]/);
    return [`${language}-${region}`, language];
  });
  return tags.find((tag) => LANGUAGES.includes(tag)) ?? 'en';
}
