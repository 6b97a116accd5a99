import type { ReactNode } from 'react';
import { replaced } from '../../../shared/dungeon/authoring/editor/things.ts';
import {
  type Amount,
  isMeasured,
  MEASURES,
  type Measure,
} from '../../../shared/dungeon/model/powers/amounts.ts';
import { powerWords } from '../../../shared/dungeon/reference/powers/words.ts';
import { CARD_TIERS } from '../../editor/forms/card-fields.tsx';
import { type Bound, binder, ChoiceField, optionsFrom } from '../../editor/forms/fields.tsx';
import { NumberField } from '../../editor/forms/typed-fields.tsx';
import { contentWords, tierWords } from '../../locales/editor-content.ts';
import { useWords } from '../../locales/language.tsx';
import { keyWords, powerFormWords } from '../../locales/workshop.ts';
import { positioned } from '../../ui/positioned.ts';

type Basis = 'fixed' | 'byTier' | Measure;

const RANGE = { min: -99, max: 99 };
/** A rank means something only in a shipped ability. */
const OFFERED = MEASURES.filter((measure) => measure !== 'rank');

function basisOf(amount: Amount): Basis {
  if (isMeasured(amount)) return amount.of;
  return Array.isArray(amount) ? 'byTier' : 'fixed';
}

function counted(amount: Amount, basis: Basis): Amount {
  const [first = 1] = isMeasured(amount) ? [amount.times] : [amount].flat();
  if (basis === 'fixed') return first;
  return basis === 'byTier' ? [first, first, first] : { of: basis };
}

function Numbers({ value, onChange }: Bound<Amount>): ReactNode {
  const { t } = useWords();
  if (typeof value === 'number')
    return <NumberField label={t(keyWords.amount)} {...RANGE} value={value} onChange={onChange} />;
  if (Array.isArray(value)) {
    return positioned(value).map(([tier, number]) => (
      <NumberField
        key={tier}
        label={t(tierWords[CARD_TIERS[tier] ?? 'copper'])}
        {...RANGE}
        value={number}
        onChange={(next) => onChange(replaced(value, tier, next))}
      />
    ));
  }
  const bind = binder({ value, onChange });
  return (
    <>
      <NumberField label={t(keyWords.times)} {...RANGE} {...bind('times')} value={value.times ?? 1} />
      <NumberField label={t(keyWords.plus)} {...RANGE} {...bind('plus')} value={value.plus ?? 0} />
    </>
  );
}

export function AmountField({ value, onChange }: Bound<Amount>): ReactNode {
  const { t } = useWords();
  return (
    <>
      <Numbers value={value} onChange={onChange} />
      <ChoiceField<Basis>
        label={t(powerFormWords.basis)}
        options={[
          { value: 'fixed', label: t(powerFormWords.fixed) },
          { value: 'byTier', label: t(contentWords.byTier) },
          ...optionsFrom(OFFERED, (measure) => t(powerWords.measures[measure])),
        ]}
        value={basisOf(value)}
        onChange={(basis) => onChange(counted(value, basis))}
      />
    </>
  );
}
