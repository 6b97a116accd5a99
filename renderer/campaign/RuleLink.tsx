import { type ReactNode, useContext } from 'react';
import { townWords } from '../locales/campaign.ts';
import { RuleContext, useWords } from '../locales/language.tsx';

/** With no words of its own, it is a small "rule" after a sentence. */
export function RuleLink({ rule, children }: { rule: string; children?: ReactNode }): ReactNode {
  const { t } = useWords();
  const openRule = useContext(RuleContext);
  return (
    <button
      type="button"
      className={children ? 'rule-link' : 'rule-link rule-link-after'}
      onClick={() => openRule(rule)}
    >
      {children ?? t(townWords.rule)}
    </button>
  );
}
