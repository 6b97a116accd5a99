import type { ReactNode } from 'react';
import type { Language } from '../../../shared/core/text.ts';
import { inLanguage } from '../../../shared/dungeon/authoring/editor/draft.ts';
import { withActions } from '../../../shared/dungeon/authoring/editor/things.ts';
import { hasActor } from '../../../shared/dungeon/model/scenario/trigger-fitting.ts';
import { actionsIn } from '../../../shared/dungeon/model/scenario/trigger-parts.ts';
import {
  MOMENTS,
  type Moment,
  SUBJECTS,
  type Trigger,
  type TriggerAction,
  triggerSchema,
} from '../../../shared/dungeon/model/scenario/trigger-schema.ts';
import { momentWords, questWords } from '../../locales/editor-quest.ts';
import { useWords } from '../../locales/language.tsx';
import type { Part } from '../../workshop/power/starters.ts';
import {
  type Bound,
  binder,
  ChoiceField,
  OptionalChoice,
  optionsFrom,
  SwitchField,
} from '../forms/fields.tsx';
import { OptionalNumber, OptionalText } from '../forms/typed-fields.tsx';
import { useWriting } from '../forms/writing.tsx';
import { PartList } from './PartForm.tsx';
import { useKeyLabel } from './PlainField.tsx';
import { type Scope, ScopeContext, useNames } from './scope.ts';

/** The forms change a part only to what its own schema allows. */
const asParts = <Value extends { kind: string }>(bound: Bound<Value[]>): Bound<Part[]> =>
  bound as unknown as Bound<Part[]>;

/** A story becomes a written rule in a trigger that holds all the time, and the other way round. */
function atMoment({ of: _of, cost: _cost, ...trigger }: Trigger, when: Moment, language: Language): Trigger {
  const suited = (action: TriggerAction): TriggerAction => {
    if (action.kind === 'story' && when === 'always') return { kind: 'remind', text: action.text };
    return action.kind === 'remind' && when !== 'always' ? { kind: 'story', text: action.text } : action;
  };
  const name = trigger.name ?? (when === 'button' ? inLanguage(questWords.freshButton, language) : undefined);
  return withActions({ ...trigger, when, ...(name && { name }) }, trigger.then.map(suited));
}

interface Props extends Bound<Trigger> {
  /** `part` is the action's place among all those of the trigger. */
  onShowSpawn(part: number): void;
}

export function TriggerForm({ onShowSpawn, ...trigger }: Props): ReactNode {
  const { t } = useWords();
  const language = useWriting();
  const names = useNames();
  const bind = binder(trigger);
  const { when, name } = trigger.value;
  const subject = SUBJECTS[when];
  const subjectLabel = useKeyLabel(subject ?? '');
  const scope: Scope = {
    when,
    hasActor: hasActor(trigger.value, []),
    showSpawn: (action) => onShowSpawn(actionsIn(trigger.value).findIndex((each) => each === action)),
  };
  return (
    <ScopeContext value={scope}>
      <ChoiceField
        label={t(questWords.when)}
        options={optionsFrom(MOMENTS, (moment) => t(momentWords[moment]))}
        value={when}
        onChange={(moment) => trigger.onChange(atMoment(trigger.value, moment, language))}
      />
      {subject && (
        <OptionalChoice
          label={subjectLabel}
          none={t(questWords.any)}
          options={names(subject, when)}
          {...bind('of')}
        />
      )}
      {(when === 'button' || when === 'always' || name) && (
        <OptionalText label={t(questWords.shownAs)} {...bind('name')} />
      )}
      {when === 'button' && <OptionalNumber label={t(questWords.cost)} max={99} {...bind('cost')} />}
      <PartList holds="condition" schema={triggerSchema.shape.if} {...asParts(bind('if'))} />
      <h3 className="caption">{t(questWords.consequences)}</h3>
      <PartList holds="action" schema={triggerSchema.shape.then} {...asParts(bind('then'))} />
      {when !== 'always' && (
        <SwitchField
          label={t(when === 'button' ? questWords.everyRound : questWords.repeat)}
          {...bind('repeat')}
        />
      )}
    </ScopeContext>
  );
}
