import type { ReactNode } from 'react';
import { useWords } from '../locales/language.tsx';
import { playWords } from '../locales/play.ts';
import { Icon } from './Icon.tsx';

/** A guide's advice, in either game. Give it a key, so that new advice is seen to arrive. */
export function HintPanel({ children }: { children: ReactNode }): ReactNode {
  const { t } = useWords();
  return (
    <section className="hint scrolls" data-hint role="status">
      <h2 className="caption">
        <Icon name="old-lantern" /> {t(playWords.hint)}
      </h2>
      {children}
    </section>
  );
}
