import type { ReactNode } from 'react';
import { LANGUAGE_NAMES, LANGUAGES } from '../../shared/core/text.ts';
import { appWords } from '../locales/app.ts';
import { useWords } from '../locales/language.tsx';
import { Segments } from '../ui/Segments.tsx';
import { useShell } from './shell.ts';

export function LanguageSwitch(): ReactNode {
  const { t, language } = useWords();
  const { setLanguage } = useShell();
  return (
    <Segments
      label={t(appWords.language)}
      values={LANGUAGES}
      value={language}
      show={(each) => <span lang={each}>{LANGUAGE_NAMES[each]}</span>}
      onChange={setLanguage}
    />
  );
}
