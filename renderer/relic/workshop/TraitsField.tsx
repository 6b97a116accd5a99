import type { ReactNode } from 'react';
import { FIGURES } from '../../../shared/relic/content/figures.ts';
import { MOMENTS, type Trait } from '../../../shared/relic/content/vocabulary.ts';
import { MOMENT_NAMES } from '../../../shared/relic/content/words.ts';
import {
  type Bound,
  binder,
  Choice,
  ChoiceField,
  type Labelled,
  optionsFrom,
} from '../../editor/forms/fields.tsx';
import { ListEditor } from '../../editor/forms/ListEditor.tsx';
import { NumberField } from '../../editor/forms/typed-fields.tsx';
import { useWords } from '../../locales/language.tsx';
import { relicFormWords as words } from '../../locales/relic-workshop.ts';
import { useCards } from '../cards/cards-context.ts';
import { EffectsField } from './EffectsField.tsx';
import { useChoices } from './useChoices.ts';

const BONUS = { min: -FIGURES.trackLimit, max: FIGURES.trackLimit };
const BATTLE: Trait = { is: 'battle', on: 'any', n: 1 };

/** Those that can be declared for one roll. */
const FOR_A_ROLL: Trait[] = [
  BATTLE,
  { is: 'skill', on: 'any', n: 1 },
  { is: 'extraDie', on: 'any' },
  { is: 'reroll', on: 'any' },
  { is: 'ward', on: 'any' },
];
const LASTING: Trait[] = [
  ...FOR_A_ROLL,
  { is: 'evade', on: 'any' },
  { is: 'stride' },
  { is: 'limit', of: 'power', n: 1 },
  { is: 'limit', of: 'asset', n: 1 },
  { is: 'forbid', what: 'evade' },
  { is: 'forbid', what: 'substitute' },
  { is: 'trigger', at: 'winBattle', effects: [{ do: 'gain', what: 'influence', n: 1 }] },
];

const kindOf = (trait: Trait): string =>
  [trait.is, 'of' in trait && trait.of, 'what' in trait && trait.what].filter(Boolean).join(' ');

function TraitForm({ starters, value, onChange }: Bound<Trait> & { starters: Trait[] }): ReactNode {
  const { t, text } = useWords();
  const { wording } = useCards();
  const { scopes } = useChoices();
  const options = starters.map((starter) => ({
    value: kindOf(starter),
    label:
      starter.is === 'trigger'
        ? t(words.trigger)
        : wording.traits([kindOf(starter) === kindOf(value) ? value : starter]),
  }));
  return (
    <div className="part-form">
      <Choice
        label={t(words.trait)}
        options={options}
        value={kindOf(value)}
        onChange={(kind) => onChange(starters.find((starter) => kindOf(starter) === kind) ?? value)}
      />
      {'n' in value && (
        <NumberField label={t(words.amount)} {...BONUS} {...binder({ value, onChange })('n')} />
      )}
      {'on' in value && (
        <ChoiceField label={t(words.attribute)} options={scopes} {...binder({ value, onChange })('on')} />
      )}
      {value.is === 'trigger' && (
        <>
          <ChoiceField
            label={t(words.moment)}
            options={optionsFrom(MOMENTS, (moment) => text(MOMENT_NAMES[moment]))}
            {...binder({ value, onChange })('at')}
          />
          <EffectsField label={t(words.outcome)} {...binder({ value, onChange })('effects')} />
        </>
      )}
    </div>
  );
}

export function TraitsField({
  label,
  isBoost = false,
  ...bound
}: Labelled<Trait[]> & { isBoost?: boolean }): ReactNode {
  const { t } = useWords();
  return (
    <fieldset className="field">
      <legend className="clause-heading">{label}</legend>
      <ListEditor<Trait> add={t(words.trait)} fresh={() => BATTLE} {...bound}>
        {(trait) => <TraitForm starters={isBoost ? FOR_A_ROLL : LASTING} {...trait} />}
      </ListEditor>
    </fieldset>
  );
}
