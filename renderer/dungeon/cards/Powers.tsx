import type { ReactNode } from 'react';
import type { Power } from '../../../shared/dungeon/model/powers/schema.ts';
import { powerText } from '../../../shared/dungeon/reference/powers/text.ts';
import { useWords } from '../../locales/language.tsx';
import { positioned } from '../../ui/positioned.ts';

/** Each power's name, and the text that its clauses make. */
export function PowerTexts({ powers = [] }: { powers?: readonly Power[] | undefined }): ReactNode {
  const { text } = useWords();
  return positioned(powers).map(([position, power]) => (
    <span key={position} className="ability-text">
      <b>{text(power.name)}.</b> {text(powerText(power))}
    </span>
  ));
}
