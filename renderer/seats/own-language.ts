import { type Language, languageSchema } from '../../shared/core/text.ts';
import { keep, recall } from '../host/keys.ts';

const LANGUAGE = 'oubliette.language';

/** A guest reads in a language of their own, which the host never hears of. */
export function ownLanguage(): Language {
  return (
    languageSchema.safeParse(recall(LANGUAGE)).data ?? (navigator.language.startsWith('fr') ? 'fr' : 'en')
  );
}

export const saveOwnLanguage = (language: Language): void => keep(LANGUAGE, language);
