import type { ReactNode } from 'react';
import {
  ATTRIBUTES,
  COUNTS,
  type Effect,
  GAINS,
  LOSSES,
  PLAIN_EFFECTS,
  TEST_BASES,
} from '../../../shared/relic/content/vocabulary.ts';
import { HIGHEST_VALUE } from '../../../shared/relic/packs/schema.ts';
import {
  type Bound,
  binder,
  Choice,
  ChoiceField,
  type Labelled,
  OptionalChoice,
  optionsFrom,
} from '../../editor/forms/fields.tsx';
import { ListEditor } from '../../editor/forms/ListEditor.tsx';
import { NumberField } from '../../editor/forms/typed-fields.tsx';
import { useWords } from '../../locales/language.tsx';
import { relicEffectWords, relicFormWords as words } from '../../locales/relic-workshop.ts';
import { SeveralField } from '../../workshop/power/SeveralField.tsx';
import { useCards } from '../cards/cards-context.ts';
import { useChoices } from './useChoices.ts';

export const AMOUNT = { min: 1, max: HIGHEST_VALUE };
const GAIN: Effect = { do: 'gain', what: 'influence', n: 1 };
const WOUND: Effect = { do: 'lose', what: 'life', n: 1 };

/** What each kind of effect starts as. */
const STARTERS: Effect[] = [
  GAIN,
  WOUND,
  { do: 'test', on: 'strength', target: 7, pass: [GAIN], fail: [WOUND] },
  { do: 'may', cost: 1, effects: [GAIN] },
  { do: 'choose', options: [[GAIN], [GAIN]] },
  {
    do: 'roll',
    results: [
      { from: 1, effects: [WOUND] },
      { from: 4, effects: [GAIN] },
    ],
  },
  { do: 'when', what: 'level', atLeast: 3, effects: [GAIN] },
  { do: 'each', whom: 'characters', effects: [GAIN] },
  { do: 'join', among: [] },
  { do: 'goTo', space: 'sanctuary' },
  { do: 'fight', attribute: 'strength', value: 10, pass: [{ do: 'win' }], fail: [] },
  ...PLAIN_EFFECTS.map((name) => ({ do: name })),
];

function Keys({ value, onChange }: Bound<Effect>): ReactNode {
  const { t } = useWords();
  const { content, named, units, bases } = useChoices();
  const list = (label: keyof typeof words, bound: Bound<Effect[]>): ReactNode => (
    <EffectsField label={t(words[label])} {...bound} />
  );
  switch (value.do) {
    case 'gain': {
      const bind = binder({ value, onChange });
      return (
        <>
          <NumberField label={t(words.amount)} {...AMOUNT} {...bind('n')} />
          <ChoiceField label={t(words.what)} options={units(GAINS)} {...bind('what')} />
        </>
      );
    }
    case 'lose': {
      const bind = binder({ value, onChange });
      return (
        <>
          <NumberField label={t(words.amount)} {...AMOUNT} {...bind('n')} />
          <ChoiceField label={t(words.what)} options={units(LOSSES)} {...bind('what')} />
          <OptionalChoice
            label={t(words.per)}
            none={t(words.none)}
            options={units(COUNTS)}
            {...bind('per')}
          />
        </>
      );
    }
    case 'test': {
      const bind = binder({ value, onChange });
      return (
        <>
          <ChoiceField label={t(words.attribute)} options={bases(TEST_BASES)} {...bind('on')} />
          <NumberField label={t(words.target)} {...AMOUNT} {...bind('target')} />
          {list('pass', bind('pass'))}
          {list('fail', bind('fail'))}
        </>
      );
    }
    case 'fight': {
      const bind = binder({ value, onChange });
      return (
        <>
          <ChoiceField label={t(words.attribute)} options={bases(ATTRIBUTES)} {...bind('attribute')} />
          <NumberField label={t(words.value)} {...AMOUNT} {...bind('value')} />
          {list('pass', bind('pass'))}
          {list('fail', bind('fail'))}
        </>
      );
    }
    case 'may': {
      const bind = binder({ value, onChange });
      return (
        <>
          <NumberField label={t(words.price)} max={HIGHEST_VALUE} {...bind('cost')} />
          {list('outcome', bind('effects'))}
        </>
      );
    }
    case 'choose':
      return (
        <ListEditor<Effect[]>
          add={t(words.addOption)}
          least={2}
          fresh={() => [GAIN]}
          {...binder({ value, onChange })('options')}
        >
          {(option) => list('option', option)}
        </ListEditor>
      );
    case 'roll': {
      const bind = binder({ value, onChange });
      const next = Math.min(HIGHEST_VALUE, (value.results.at(-1)?.from ?? 0) + 1);
      return (
        <>
          <OptionalChoice
            label={t(words.plus)}
            none={t(words.none)}
            options={units(COUNTS)}
            {...bind('plus')}
          />
          <ListEditor
            add={t(words.addResult)}
            least={1}
            fresh={() => ({ from: next, effects: [GAIN] })}
            {...bind('results')}
          >
            {(result) => (
              <>
                <NumberField label={t(words.from)} {...AMOUNT} {...binder(result)('from')} />
                {list('outcome', binder(result)('effects'))}
              </>
            )}
          </ListEditor>
        </>
      );
    }
    case 'when': {
      const bind = binder({ value, onChange });
      return (
        <>
          <NumberField label={t(words.atLeast)} {...AMOUNT} {...bind('atLeast')} />
          <ChoiceField label={t(words.what)} options={units(COUNTS)} {...bind('what')} />
          {list('outcome', bind('effects'))}
        </>
      );
    }
    case 'each': {
      const bind = binder({ value, onChange });
      const options = optionsFrom(['characters', 'nearby', 'nemeses'] as const, (whom) => t(words[whom]));
      return (
        <>
          <ChoiceField label={t(words.whom)} options={options} {...bind('whom')} />
          {list('outcome', bind('effects'))}
        </>
      );
    }
    case 'join':
      return (
        <SeveralField
          label={t(words.among)}
          options={named(content.affiliations)}
          {...binder({ value, onChange })('among')}
        />
      );
    case 'goTo':
      return (
        <ChoiceField
          label={t(words.space)}
          options={named(content.spaces)}
          {...binder({ value, onChange })('space')}
        />
      );
    default:
      return null;
  }
}

export function EffectForm({ value, onChange }: Bound<Effect>): ReactNode {
  const { t } = useWords();
  const { wording } = useCards();
  const names: Partial<Record<string, (typeof relicEffectWords)['gain']>> = relicEffectWords;
  const options = STARTERS.map((starter) => {
    const name = names[starter.do];
    return { value: starter.do, label: name ? t(name) : wording.effects([starter]) };
  });
  return (
    <div className="part-form">
      <Choice
        label={t(words.effect)}
        options={options}
        value={value.do}
        onChange={(kind) => onChange(STARTERS.find((starter) => starter.do === kind) ?? value)}
      />
      <Keys key={value.do} value={value} onChange={onChange} />
    </div>
  );
}

export function EffectsField({ label, ...bound }: Labelled<Effect[]>): ReactNode {
  const { t } = useWords();
  return (
    <fieldset className="field">
      <legend className="clause-heading">{label}</legend>
      <ListEditor<Effect> add={t(words.effect)} fresh={() => GAIN} {...bound}>
        {(effect) => <EffectForm {...effect} />}
      </ListEditor>
    </fieldset>
  );
}
