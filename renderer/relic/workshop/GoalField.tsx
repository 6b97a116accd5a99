import type { ReactNode } from 'react';
import { COUNTS, type Goal } from '../../../shared/relic/content/vocabulary.ts';
import { type Bound, binder, ChoiceField } from '../../editor/forms/fields.tsx';
import { NumberField } from '../../editor/forms/typed-fields.tsx';
import { useWords } from '../../locales/language.tsx';
import { relicGoalWords, relicFormWords as words } from '../../locales/relic-workshop.ts';
import { SeveralField } from '../../workshop/power/SeveralField.tsx';
import { AMOUNT } from './EffectsField.tsx';
import { useChoices } from './useChoices.ts';

export const FIRST_GOAL: Goal = { to: 'beat', on: 'any', n: 1 };
const STARTERS: Goal[] = [
  FIRST_GOAL,
  { to: 'pass', n: 1 },
  { to: 'visit', spaces: ['sanctuary'] },
  { to: 'hold', what: 'influence', n: 6 },
];

export function GoalField({ value, onChange }: Bound<Goal>): ReactNode {
  const { t } = useWords();
  const { content, named, units, scopes } = useChoices();
  return (
    <div className="part-form">
      <ChoiceField
        label={t(words.goal)}
        options={STARTERS.map(({ to }) => ({ value: to, label: t(relicGoalWords[to]) }))}
        value={value.to}
        onChange={(kind) => onChange(STARTERS.find(({ to }) => to === kind) ?? value)}
      />
      {'n' in value && (
        <NumberField label={t(words.amount)} {...AMOUNT} {...binder({ value, onChange })('n')} />
      )}
      {value.to === 'beat' && (
        <ChoiceField label={t(words.attribute)} options={scopes} {...binder({ value, onChange })('on')} />
      )}
      {value.to === 'hold' && (
        <ChoiceField label={t(words.what)} options={units(COUNTS)} {...binder({ value, onChange })('what')} />
      )}
      {value.to === 'visit' && (
        <SeveralField
          label={t(words.space)}
          least={1}
          options={named(content.spaces)}
          {...binder({ value, onChange })('spaces')}
        />
      )}
    </div>
  );
}
