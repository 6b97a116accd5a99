import type { ReactNode } from 'react';
import { actionSchema, isChange, type PowerAction } from '../../../shared/dungeon/model/powers/actions.ts';
import { conditionSchema, type PowerCondition } from '../../../shared/dungeon/model/powers/conditions.ts';
import type { FeatClause } from '../../../shared/dungeon/model/powers/feats.ts';
import { momentsFor } from '../../../shared/dungeon/model/powers/fitting.ts';
import {
  DURATIONS,
  durationOf,
  isLasting,
  type PowerMoment,
} from '../../../shared/dungeon/model/powers/schema.ts';
import { SELF, type Target, targetSchema } from '../../../shared/dungeon/model/powers/targets.ts';
import { actionWords, conditionWords, targetWords } from '../../../shared/dungeon/reference/powers/parts.ts';
import { powerWords } from '../../../shared/dungeon/reference/powers/words.ts';
import { Faults, Within } from '../../editor/forms/faults.tsx';
import { type Bound, binder, ChoiceField, optionsFrom } from '../../editor/forms/fields.tsx';
import { ListEditor } from '../../editor/forms/ListEditor.tsx';
import { useWords } from '../../locales/language.tsx';
import { powerFormWords as words } from '../../locales/workshop.ts';
import { PartForm } from './PartForm.tsx';
import type { Part } from './starters.ts';

const MOST_CONDITIONS = 6;
const MOST_ACTIONS = 4;

export const PLAIN_ACTION: PowerAction = { kind: 'add', to: 'damage', amount: 1 };

/** The forms change a part only to what its own schema allows. */
const asPart = <Value extends { kind: string }>(bound: Bound<Value>): Bound<Part> =>
  bound as unknown as Bound<Part>;

export function ConditionForm(condition: Bound<PowerCondition>): ReactNode {
  const { t, language } = useWords();
  const wordsFor = (part: Part): string => conditionWords(part as PowerCondition, language);
  return (
    <PartForm label={t(words.condition)} kinds={conditionSchema} wordsFor={wordsFor} {...asPart(condition)} />
  );
}

export function TargetForm(target: Bound<Target>): ReactNode {
  const { t, language } = useWords();
  const wordsFor = (part: Part): string => targetWords(part as Target, language);
  return <PartForm label={t(words.whom)} kinds={targetSchema} wordsFor={wordsFor} {...asPart(target)} />;
}

export function ActionForm({ when, ...action }: Bound<PowerAction> & { when: PowerMoment }): ReactNode {
  const { t, language } = useWords();
  return (
    <PartForm
      label={t(words.action)}
      kinds={actionSchema}
      wordsFor={(part) => actionWords(part as PowerAction, language)}
      suits={(part) => momentsFor(part as PowerAction).includes(when)}
      {...asPart(action)}
    />
  );
}

interface Props<Effect> extends Bound<Effect> {
  when: PowerMoment;
  /** A feat with no action is applied by hand. */
  leastActions: number;
}

/** What a clause does, to whom, and on what conditions. */
export function EffectForm<Effect extends FeatClause>({
  when,
  leastActions,
  value,
  onChange,
}: Props<Effect>): ReactNode {
  const { t } = useWords();
  const bind = binder<FeatClause>({ value, onChange: (effect) => onChange(effect as Effect) });
  const { does, whom = SELF, if: conditions = [], lasts } = value;
  return (
    <>
      <span className="clause-heading">{t(words.does)}</span>
      <ListEditor
        add={t(words.action)}
        least={leastActions}
        fresh={does.length < MOST_ACTIONS ? () => PLAIN_ACTION : null}
        {...bind('does')}
      >
        {(action, index) => (
          <Within path={['does', index]}>
            <ActionForm when={when} {...action} />
            <Faults />
          </Within>
        )}
      </ListEditor>
      {!isLasting(when) && does.some(isChange) && (
        <ChoiceField
          label={t(words.lasts)}
          options={optionsFrom(DURATIONS, (duration) => t(powerWords.durations[duration]))}
          {...bind('lasts')}
          value={durationOf({ when, lasts })}
        />
      )}
      <span className="clause-heading">{t(words.whom)}</span>
      <TargetForm
        value={whom}
        onChange={(next) => bind('whom').onChange(next.kind === 'self' ? undefined : next)}
      />
      <Faults keys={['whom']} />
      {conditions.length > 0 && <span className="clause-heading">{t(words.onlyIf)}</span>}
      <ListEditor<PowerCondition>
        add={t(words.condition)}
        fresh={conditions.length < MOST_CONDITIONS ? () => ({ kind: 'attackType', types: ['melee'] }) : null}
        value={conditions}
        onChange={(next) => bind('if').onChange(next.length > 0 ? next : undefined)}
      >
        {(condition) => <ConditionForm {...condition} />}
      </ListEditor>
      <Faults keys={['if', 'lasts']} />
    </>
  );
}
