import type { ReactNode } from 'react';
import { z } from 'zod';
import { inLanguage } from '../../../shared/dungeon/authoring/editor/draft.ts';
import {
  type Clause,
  type Cost,
  costSchema,
  isLasting,
  LIMITS,
  type Limit,
  POWER_MOMENTS,
  type Power,
  type PowerMoment,
} from '../../../shared/dungeon/model/powers/schema.ts';
import { powerWords } from '../../../shared/dungeon/reference/powers/words.ts';
import { Faults, Within } from '../../editor/forms/faults.tsx';
import {
  type Bound,
  binder,
  ChoiceField,
  OptionalChoice,
  optionsFrom,
  SwitchField,
} from '../../editor/forms/fields.tsx';
import { ListEditor } from '../../editor/forms/ListEditor.tsx';
import { LocalField, OptionalNumber, OptionalText } from '../../editor/forms/typed-fields.tsx';
import { useWriting } from '../../editor/forms/writing.tsx';
import { useWords } from '../../locales/language.tsx';
import { costWords, powerFormWords as words } from '../../locales/workshop.ts';
import { EffectForm, PLAIN_ACTION } from './EffectForm.tsx';
import { required } from './starters.ts';

const MOST_POWERS = 4;
const MOST_CLAUSES = 4;
const PLAIN_CLAUSE: Clause = { when: 'attacking', does: [PLAIN_ACTION] };
const COST_KEYS = costSchema.keyof().options;
const ITEM_COSTS: readonly string[] = ['exhaust', 'discard'];

function LimitField(limit: Bound<Limit | undefined>): ReactNode {
  const { t } = useWords();
  const options = optionsFrom(LIMITS, (each) => t(powerWords.limits[each]));
  return <OptionalChoice label={t(words.limit)} none={t(words.noLimit)} options={options} {...limit} />;
}

function CostFields({
  value = {},
  onChange,
  isOnItem,
}: Bound<Cost | undefined> & { isOnItem: boolean }): ReactNode {
  const { t } = useWords();
  const bind = binder<Record<string, number | boolean | undefined>>({
    value,
    onChange: (cost) => onChange(Object.keys(cost).length > 0 ? cost : undefined),
  });
  return COST_KEYS.filter((key) => isOnItem || !ITEM_COSTS.includes(key)).map((key) => {
    const { value: price, onChange: setPrice } = bind(key);
    const label = t(costWords[key]);
    return required(costSchema.shape[key]) instanceof z.ZodNumber ? (
      <OptionalNumber
        key={key}
        label={label}
        max={99}
        value={price as number}
        onChange={(next) => setPrice(next || undefined)}
      />
    ) : (
      <SwitchField
        key={key}
        label={label}
        value={price === true}
        onChange={(isOn) => setPrice(isOn || undefined)}
      />
    );
  });
}

/** What holds all the time has no price and no duration. */
function atMoment(clause: Clause, when: PowerMoment): Clause {
  const { cost: _cost, limit: _limit, optional: _optional, lasts: _lasts, ...lasting } = clause;
  return { ...(isLasting(when) ? lasting : clause), when };
}

function ClauseForm({ isOnItem, ...clause }: Bound<Clause> & { isOnItem: boolean }): ReactNode {
  const { t } = useWords();
  const bind = binder(clause);
  const { when, optional } = clause.value;
  return (
    <>
      <ChoiceField
        label={t(words.when)}
        options={optionsFrom(POWER_MOMENTS, (moment) => t(powerWords.moments[moment]))}
        value={when}
        onChange={(moment) => clause.onChange(atMoment(clause.value, moment))}
      />
      <EffectForm when={when} leastActions={1} {...clause} />
      {!isLasting(when) && (
        <>
          <span className="clause-heading">{t(words.cost)}</span>
          <div className="part-form">
            <CostFields isOnItem={isOnItem} {...bind('cost')} />
            <LimitField {...bind('limit')} />
            <SwitchField
              label={t(words.optional)}
              value={optional}
              onChange={(isOn) => bind('optional').onChange(isOn || undefined)}
            />
          </div>
        </>
      )}
      <Faults keys={['cost', 'limit', 'optional', 'when', undefined]} />
    </>
  );
}

/** The limit of a power that is applied by hand has no place beside clauses, which have their own. */
function withClauses({ limit, clauses: _clauses, ...power }: Power, clauses: Clause[]): Power {
  return clauses.length > 0 ? { ...power, clauses } : { ...power, ...(limit && { limit }) };
}

function PowerForm({ isOnItem, ...power }: Bound<Power> & { isOnItem: boolean }): ReactNode {
  const { t } = useWords();
  const bind = binder(power);
  const { clauses = [] } = power.value;
  return (
    <>
      <LocalField label={t(words.powerName)} {...bind('name')} />
      <ListEditor
        add={t(words.clause)}
        fresh={clauses.length < MOST_CLAUSES ? () => PLAIN_CLAUSE : null}
        value={clauses}
        onChange={(next) => power.onChange(withClauses(power.value, next))}
      >
        {(clause, index) => (
          <Within path={['clauses', index]}>
            <ClauseForm isOnItem={isOnItem} {...clause} />
          </Within>
        )}
      </ListEditor>
      <OptionalText
        label={t(clauses.length > 0 ? words.moreText : words.byHand)}
        lines={2}
        {...bind('text')}
      />
      {clauses.length === 0 && <LimitField {...bind('limit')} />}
      <Faults keys={[undefined, 'limit', 'text', 'familiar']} />
    </>
  );
}

/** A card's powers, each built from clauses, typed as text for the players to apply, or both. */
export function PowersField({
  value = [],
  onChange,
  isOnItem = false,
}: Bound<Power[] | undefined> & { isOnItem?: boolean }): ReactNode {
  const { t } = useWords();
  const language = useWriting();
  return (
    <fieldset className="field" data-powers>
      <legend>{t(words.powers)}</legend>
      <ListEditor<Power>
        className="card"
        add={t(words.power)}
        fresh={value.length < MOST_POWERS ? () => ({ name: inLanguage(words.newPower, language) }) : null}
        value={value}
        onChange={(powers) => onChange(powers.length > 0 ? powers : undefined)}
      >
        {(power, index) => (
          <Within path={['powers', index]}>
            <PowerForm isOnItem={isOnItem} {...power} />
          </Within>
        )}
      </ListEditor>
    </fieldset>
  );
}
