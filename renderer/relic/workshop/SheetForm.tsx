import type { ReactNode } from 'react';
import { FIGURES } from '../../../shared/relic/content/figures.ts';
import type { Scenario, Sheet } from '../../../shared/relic/content/schema.ts';
import { ATTRIBUTES, type Effect } from '../../../shared/relic/content/vocabulary.ts';
import { BASIS_NAMES } from '../../../shared/relic/content/words.ts';
import {
  type Bound,
  binder,
  ChoiceField,
  Field,
  OptionalChoice,
  optionsFrom,
} from '../../editor/forms/fields.tsx';
import { ListEditor } from '../../editor/forms/ListEditor.tsx';
import { LocalField, NumberField } from '../../editor/forms/typed-fields.tsx';
import { useWords } from '../../locales/language.tsx';
import { relicRoleWords, relicSheetWords, relicTableWords } from '../../locales/relic.ts';
import { relicFormWords as words } from '../../locales/relic-workshop.ts';
import { positioned } from '../../ui/positioned.ts';
import { SeveralField } from '../../workshop/power/SeveralField.tsx';
import { useCards } from '../cards/cards-context.ts';
import { EffectForm, EffectsField } from './EffectsField.tsx';
import { TraitsField } from './TraitsField.tsx';
import { useChoices } from './useChoices.ts';

const max = FIGURES.trackLimit;

/** Each level pays two rewards (R6.8). Folded, it reads as on the sheet. */
function TrackField({ value, onChange }: Bound<Effect[][]>): ReactNode {
  const { t } = useWords();
  const { wording } = useCards();
  const last = value.at(-1);
  return (
    <fieldset className="field">
      <legend className="clause-heading">{t(words.track)}</legend>
      <ListEditor<Effect[]>
        add={t(relicSheetWords.level)}
        least={1}
        fresh={last && value.length < max ? () => last : null}
        value={value}
        onChange={onChange}
      >
        {(level, index) => (
          <details>
            <summary>
              {wording.labelled(
                t(relicSheetWords.shortLevel, { n: index + 1 }),
                wording.effects(level.value),
              )}
            </summary>
            {positioned(level.value).map(([position, reward]) => (
              <EffectForm
                key={position}
                value={reward}
                onChange={(next) => level.onChange(level.value.with(position, next))}
              />
            ))}
          </details>
        )}
      </ListEditor>
    </fieldset>
  );
}

export function SheetForm(bound: Bound<Sheet>): ReactNode {
  const { t, text } = useWords();
  const { content, named } = useChoices();
  const { value: sheet } = bound;
  const bind = binder(bound);
  const starts = content.spaces.filter(({ tier }) => tier === 'outer' || tier === 'middle');
  const roles = optionsFrom(['character', 'nemesis'] as const, (role) => t(relicRoleWords[role]));
  return (
    <>
      <LocalField label={t(words.story)} lines={2} {...bind('story')} />
      <div className="part-form">
        <ChoiceField label={t(words.role)} options={roles} {...bind('role')} />
        <ChoiceField label={t(words.start)} options={named(starts)} {...bind('start')} />
        <Field label={t(words.colour)}>
          {(id) => (
            <input
              id={id}
              className="input"
              type="color"
              value={sheet.colour}
              onChange={({ target }) => bind('colour').onChange(target.value)}
            />
          )}
        </Field>
      </div>
      <div className="part-form">
        {ATTRIBUTES.map((name) => (
          <NumberField
            key={name}
            label={text(BASIS_NAMES[name])}
            max={max}
            {...binder(bind('attributes'))(name)}
          />
        ))}
        <NumberField label={t(relicSheetWords.life)} min={1} max={max} {...bind('life')} />
      </div>
      {sheet.role === 'character' ? (
        <div className="part-form">
          <NumberField label={t(words.powerLimit)} max={max} {...bind('powerLimit')} />
          <NumberField label={t(words.assetLimit)} max={max} {...bind('assetLimit')} />
          <OptionalChoice
            label={t(words.affiliation)}
            none={t(words.none)}
            options={named(content.affiliations)}
            {...bind('affiliation')}
          />
          <SeveralField
            label={t(words.items)}
            options={named(content.cards.filter(({ type }) => type === 'asset'))}
            {...bind('items')}
          />
        </div>
      ) : (
        <EffectsField label={t(relicSheetWords.bounty)} {...bind('bounty')} />
      )}
      <TraitsField label={t(words.traits)} {...bind('traits')} />
      <TrackField {...bind('track')} />
    </>
  );
}

export function ScenarioForm(bound: Bound<Scenario>): ReactNode {
  const { t } = useWords();
  const bind = binder(bound);
  return (
    <>
      <LocalField label={t(words.story)} lines={3} {...bind('story')} />
      <EffectsField label={t(relicTableWords.atCentre)} {...bind('confrontation')} />
      <TraitsField label={t(relicTableWords.forAll)} {...bind('traits')} />
    </>
  );
}
