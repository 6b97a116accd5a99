import type { ReactNode } from 'react';
import type { QuestionView } from '../../../shared/relic/view/schema.ts';
import { useWords } from '../../locales/language.tsx';
import { relicQuestionWords, relicTableWords } from '../../locales/relic.ts';
import { useSequels } from './useSequels.ts';

/** What each outcome of a test or a battle brings. */
export function Stakes({
  stakes: { pass, tie, fail },
}: {
  stakes: NonNullable<QuestionView['stakes']>;
}): ReactNode {
  const { t } = useWords();
  const worded = useSequels();
  const outcomes = Object.entries(tie ? { win: pass, tie, loss: fail } : { win: pass, loss: fail });
  return (
    <dl className="relic-stakes">
      {outcomes.map(([outcome, sequel]) => (
        <div key={outcome} data-outcome={outcome}>
          <dt>{t(tie ? relicTableWords.outcome : relicTableWords.testOutcome, { outcome })}</dt>
          <dd>{worded(sequel) || t(relicQuestionWords.nothing)}</dd>
        </div>
      ))}
    </dl>
  );
}
