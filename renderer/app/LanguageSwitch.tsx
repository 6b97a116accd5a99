import type { ReactNode } from 'react';
import { LANGUAGES, type Language } from '../../shared/core/text.ts';
import { appWords } from '../locales/app.ts';
import { useWords } from '../locales/language.tsx';
import { Segments } from '../ui/Segments.tsx';
import { useShell } from './shell.ts';

/** Each language is named in itself, for whoever cannot read the current one. */
const NAMES: Record<Language, string> = { en: 'English', fr: 'Français' };

export function LanguageSwitch(): ReactNode {
  const { t, language } = useWords();
  const { setLanguage } = useShell();
  return (
    <Segments
      label={t(appWords.language)}
      values={LANGUAGES}
      value={language}
      show={(each) => <span lang={each}>{NAMES[each]}</span>}
      onChange={setLanguage}
    />
  );
}
