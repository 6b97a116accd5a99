import type { ReactNode } from 'react';
import { useWords } from '../../locales/language.tsx';
import { playWords } from '../../locales/play.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Paragraphs } from '../../ui/Paragraphs.tsx';
import { usePlay } from './play-context.ts';

/** The scenario's advice, which is how the tutorial teaches. */
export function Hint(): ReactNode {
  const { t, text } = useWords();
  const { hint } = usePlay().view;
  return (
    hint && (
      <section key={text(hint)} className="hint scrolls" data-hint role="status">
        <h2 className="caption">
          <Icon name="old-lantern" /> {t(playWords.hint)}
        </h2>
        <Paragraphs text={text(hint)} />
      </section>
    )
  );
}
