import { systemLanguage } from '../../shared/core/system-language.ts';
import { type Language, languageSchema } from '../../shared/core/text.ts';
import { keep, recall } from '../host/keys.ts';

const LANGUAGE = 'oubliette.language';

/** A guest reads in a language of their own, which the host never hears of. */
export function ownLanguage(): Language {
  // The app's own windows are told their language, and opening the storage would hold up their start.
  const chosen = window.oubliette ? undefined : languageSchema.safeParse(recall(LANGUAGE)).data;
  return chosen ?? systemLanguage([navigator.language]);
}

export const saveOwnLanguage = (language: Language): void => keep(LANGUAGE, language);
