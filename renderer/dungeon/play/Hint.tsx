import type { ReactNode } from 'react';
import { useWords } from '../../locales/language.tsx';
import { HintPanel } from '../../ui/HintPanel.tsx';
import { Paragraphs } from '../../ui/Paragraphs.tsx';
import { usePlay } from './play-context.ts';

/** The scenario's advice, which is how the tutorial teaches. */
export function Hint(): ReactNode {
  const { text } = useWords();
  const { hint } = usePlay().view;
  return (
    hint && (
      <HintPanel key={text(hint)}>
        <Paragraphs text={text(hint)} />
      </HintPanel>
    )
  );
}
