import type { ReactNode } from 'react';
import { appWords } from '../locales/app.ts';
import { useWords } from '../locales/language.tsx';

/** Shows a button's shortcut. Screen readers get it from the button's aria-keyshortcuts. */
export function KeyCap({ chord }: { chord: string }): ReactNode {
  const { t } = useWords();
  const named: Record<string, string> = {
    Space: t(appWords.spaceKey),
    Enter: t(appWords.enterKey),
    Escape: t(appWords.escapeKey),
  };
  return (
    <span className="key-cap" aria-hidden="true">
      {named[chord] ?? chord}
    </span>
  );
}
