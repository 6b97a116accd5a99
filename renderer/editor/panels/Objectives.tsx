import type { ReactNode } from 'react';
import { textIn } from '../../../shared/core/text.ts';
import type { Objective } from '../../../shared/dungeon/model/scenario/schema.ts';
import { goalWords, questWords } from '../../locales/editor-quest.ts';
import { useWords } from '../../locales/language.tsx';
import { useOpenDesk } from '../desk.ts';
import { type Bound, binder } from '../forms/fields.tsx';
import { KindField, type Starters } from '../forms/KindField.tsx';
import { ListEditor } from '../forms/ListEditor.tsx';
import { NameField, useFirstName } from '../forms/NameField.tsx';
import { LocalField, NumberField } from '../forms/typed-fields.tsx';
import { useWriting } from '../forms/writing.tsx';
import { useNames } from '../triggers/scope.ts';

type Goal = Objective['goal'];

function useStarters(): Starters<Goal> {
  const first = useFirstName();
  const { tiles } = useOpenDesk().scenario;
  const [boss, key, region, lever, escort, timer, counter] = (
    ['boss', 'key', 'region', 'lever', 'escort', 'timer', 'counter'] as const
  ).map(first);
  // The tile drawn last is likelier to be the goal than the one where the heroes start.
  const tile = Object.keys(tiles).at(-1);
  const names = useNames();
  const [breakable, portable] = ['break', 'bring'].map((kind) => names('object', kind)[0]?.value);
  return {
    slay: boss && { kind: 'slay', boss },
    reach: tile && { kind: 'reach', tile },
    key: key && { kind: 'key', key },
    gather: region && { kind: 'gather', region },
    lever: lever && { kind: 'lever', lever },
    escort: escort && tile && { kind: 'escort', escort, tile },
    break: breakable && { kind: 'break', object: breakable },
    bring: portable && region && { kind: 'bring', object: portable, region },
    holdOut: timer && { kind: 'holdOut', timer },
    counter: counter && { kind: 'counter', counter, atLeast: 1 },
  };
}

function GoalFields({ value, onChange }: Bound<Goal>): ReactNode {
  const { t } = useWords();
  return (
    <>
      {(['boss', 'key', 'object', 'region', 'lever', 'escort', 'tile', 'timer', 'counter'] as const)
        .filter((kind) => kind in value)
        .map((kind) => (
          <NameField
            key={kind}
            kind={kind}
            value={Reflect.get(value, kind)}
            onChange={(name) => onChange({ ...value, [kind]: name })}
          />
        ))}
      {value.kind === 'counter' && (
        <NumberField label={t(questWords.atLeast)} min={-999} {...binder({ value, onChange })('atLeast')} />
      )}
    </>
  );
}

export function Objectives(): ReactNode {
  const { t } = useWords();
  const language = useWriting();
  const { scenario, change } = useOpenDesk();
  const starters = useStarters();
  const goal = Object.values(starters).find(Boolean);
  const worded = (fresh: Goal): Objective => ({
    goal: fresh,
    text: { [language]: textIn(goalWords[fresh.kind], language) },
  });
  return (
    <section className="form" data-form="objectives">
      <h2 className="caption">{t(questWords.objectives)}</h2>
      <small>{t(questWords.objectivesDetail)}</small>
      <ListEditor
        className="card"
        add={t(questWords.objective)}
        fresh={goal ? () => worded(goal) : null}
        value={scenario.objectives}
        onChange={(objectives) => change({ objectives })}
      >
        {(objective) => {
          const bind = binder(objective);
          const isOwnText =
            objective.value.text[language] !== textIn(goalWords[objective.value.goal.kind], language);
          const changeKind = (next: Goal): void =>
            isOwnText ? bind('goal').onChange(next) : objective.onChange(worded(next));
          return (
            <>
              <KindField
                label={t(questWords.goal)}
                starters={starters}
                names={goalWords}
                value={objective.value.goal}
                onChange={changeKind}
              />
              <GoalFields {...bind('goal')} />
              <LocalField label={t(questWords.shownAs)} {...bind('text')} />
            </>
          );
        }}
      </ListEditor>
    </section>
  );
}
