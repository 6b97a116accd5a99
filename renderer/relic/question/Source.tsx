import type { ReactNode } from 'react';
import { readSource } from '../../../shared/relic/source.ts';
import type { QuestionView } from '../../../shared/relic/view/schema.ts';
import { useWords } from '../../locales/language.tsx';
import { relicQuestionWords } from '../../locales/relic.ts';
import { useRelic } from '../table/relic-context.ts';

/** What asks the question. A sheet's ability is quoted, since it may be a rival's. */
export function Source({ question }: { question: QuestionView }): ReactNode {
  const { t } = useWords();
  const { view, wording } = useRelic();
  const { kind, id } = readSource(question.source);
  const sheet = kind === 'sheet' && view.sheets[id];
  const triggers = sheet && view.contest?.target ? sheet.traits.filter(({ is }) => is === 'trigger') : [];
  return (
    <p className="relic-source" data-source={question.source}>
      {t(relicQuestionWords.source, { kind, name: question.sourceName })}
      {triggers.length > 0 && <small>{wording.traits(triggers)}</small>}
    </p>
  );
}
