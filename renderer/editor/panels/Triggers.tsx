import { type ReactNode, useState } from 'react';
import { inLanguage } from '../../../shared/dungeon/authoring/editor/draft.ts';
import type { Selection } from '../../../shared/dungeon/authoring/editor/selection.ts';
import { withActions } from '../../../shared/dungeon/authoring/editor/things.ts';
import { SUBJECTS } from '../../../shared/dungeon/authoring/scenario/checks/triggers.ts';
import {
  type Condition,
  MOMENTS,
  type Trigger,
  type TriggerAction,
} from '../../../shared/dungeon/model/scenario/trigger-schema.ts';
import { actionWords, conditionWords, momentWords, questWords } from '../../locales/editor-quest.ts';
import { useWords } from '../../locales/language.tsx';
import { Button } from '../../ui/Button.tsx';
import { useOpenDesk } from '../desk.ts';
import { type Bound, binder, ChoiceField, optionsFrom, SwitchField } from '../forms/fields.tsx';
import { KindField } from '../forms/KindField.tsx';
import { ListEditor } from '../forms/ListEditor.tsx';
import { NameField, OptionalName, useFirstName } from '../forms/NameField.tsx';
import { OptionalNumber } from '../forms/typed-fields.tsx';
import { useWriting } from '../forms/writing.tsx';
import { optionsOf } from '../naming.ts';
import { ActionForm } from './ActionForm.tsx';

const FROM_ROUND_TWO: Condition = { kind: 'round', atLeast: 2 };

function ConditionForm({ value, onChange }: Bound<Condition>): ReactNode {
  const { t } = useWords();
  const first = useFirstName();
  const [counter, tile] = [first('counter'), first('tile')];
  return (
    <>
      <KindField<Condition>
        label={t(questWords.condition)}
        names={conditionWords}
        starters={{
          round: FROM_ROUND_TWO,
          heroes: { kind: 'heroes', atLeast: 3 },
          counter: counter && { kind: 'counter', counter, atLeast: 1 },
          monsters: { kind: 'monsters', atMost: 0 },
          revealed: tile && { kind: 'revealed', tile, is: true },
        }}
        value={value}
        onChange={onChange}
      />
      {value.kind === 'counter' && <NameField kind="counter" {...binder({ value, onChange })('counter')} />}
      {value.kind === 'revealed' ? (
        <>
          <NameField kind="tile" {...binder({ value, onChange })('tile')} />
          <SwitchField label={t(questWords.isRevealed)} {...binder({ value, onChange })('is')} />
        </>
      ) : (
        <div className="form-columns">
          <OptionalNumber
            label={t(questWords.atLeast)}
            min={-999}
            {...binder({ value, onChange })('atLeast')}
          />
          <OptionalNumber
            label={t(questWords.atMost)}
            min={-999}
            {...binder({ value, onChange })('atMost')}
          />
        </div>
      )}
    </>
  );
}

interface FormProps extends Bound<Trigger> {
  index: number;
  freshAction(): TriggerAction;
  onShow(selection: Selection): void;
}

function TriggerForm({ index, freshAction, onShow, ...trigger }: FormProps): ReactNode {
  const { t } = useWords();
  const bind = binder(trigger);
  const { of: _, ...unnarrowed } = trigger.value;
  const subject = SUBJECTS[trigger.value.when];
  return (
    <>
      <ChoiceField
        label={t(questWords.when)}
        options={optionsFrom(MOMENTS, (moment) => t(momentWords[moment]))}
        value={trigger.value.when}
        onChange={(when) => trigger.onChange({ ...unnarrowed, when })}
      />
      {subject && <OptionalName kind={subject} none={t(questWords.any)} {...bind('of')} />}
      <ListEditor add={t(questWords.condition)} fresh={() => FROM_ROUND_TWO} {...bind('if')}>
        {(condition) => <ConditionForm {...condition} />}
      </ListEditor>
      <h3 className="caption">{t(questWords.consequences)}</h3>
      <ListEditor add={t(questWords.action)} least={1} fresh={freshAction} {...bind('then')}>
        {(action, part) => (
          <>
            <ActionForm {...action} />
            {action.value.kind === 'spawn' && (
              <Button
                className="button-small"
                onClick={() => onShow({ kind: 'thing', ref: { list: 'triggers', index, part } })}
              >
                {t(questWords.showSpawn)}
              </Button>
            )}
          </>
        )}
      </ListEditor>
      <SwitchField label={t(questWords.repeat)} {...bind('repeat')} />
    </>
  );
}

function Summary({ trigger }: { trigger: Trigger }): ReactNode {
  const words = useWords();
  const desk = useOpenDesk();
  const subject = SUBJECTS[trigger.when];
  const narrowed = subject && optionsOf(desk, subject, words).find(({ value }) => value === trigger.of);
  return (
    <>
      <b>{[words.t(momentWords[trigger.when]), narrowed?.label].filter(Boolean).join(' · ')}</b>
      <small>{trigger.then.map(({ kind }) => words.t(actionWords[kind])).join(', ')}</small>
    </>
  );
}

const bringIntoView = (element: Element | null): void => void element?.scrollIntoView({ block: 'start' });

interface Props {
  /** One that a check has pointed at. */
  pointedAt: number | null;
  onShow(selection: Selection): void;
}

/** One trigger is unfolded at a time, as a scenario may have dozens. */
export function Triggers({ pointedAt, onShow }: Props): ReactNode {
  const { t } = useWords();
  const language = useWriting();
  const { scenario, change } = useOpenDesk();
  const [unfolded, unfold] = useState(pointedAt);
  const freshAction = (): TriggerAction => ({
    kind: 'story',
    text: inLanguage(questWords.freshStory, language),
  });

  function fresh(): Trigger {
    unfold(scenario.triggers.length);
    return withActions({ when: 'tileEntered', if: [], repeat: false }, [freshAction()]);
  }

  return (
    <section className="form" data-form="triggers">
      <h2 className="caption">{t(questWords.triggers)}</h2>
      <small>{t(questWords.triggersDetail)}</small>
      <ListEditor
        className="card"
        add={t(questWords.trigger)}
        fresh={fresh}
        value={scenario.triggers}
        onChange={(triggers) => change({ triggers })}
      >
        {(trigger, index) => (
          <>
            <button
              type="button"
              className="trigger-summary"
              aria-expanded={index === unfolded}
              ref={index === pointedAt ? bringIntoView : undefined}
              onClick={() => unfold(index === unfolded ? null : index)}
            >
              <Summary trigger={trigger.value} />
            </button>
            {index === unfolded && (
              <TriggerForm index={index} freshAction={freshAction} onShow={onShow} {...trigger} />
            )}
          </>
        )}
      </ListEditor>
    </section>
  );
}
