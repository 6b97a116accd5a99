import type { ReactNode } from 'react';
import { replaced } from '../../../shared/dungeon/authoring/editor/things.ts';
import type { AbilityRanks } from '../../../shared/dungeon/model/content/schema.ts';
import {
  ABILITY_IDS,
  type AbilityId,
  DIE_IDS,
  type DieId,
} from '../../../shared/dungeon/model/content/vocabulary.ts';
import { abilityText } from '../../../shared/dungeon/reference/abilities.ts';
import { DicePool } from '../../dungeon/cards/Die.tsx';
import { dieWords } from '../../locales/cards.ts';
import { formWords } from '../../locales/editor.ts';
import { contentWords, tierWords } from '../../locales/editor-content.ts';
import { useWords } from '../../locales/language.tsx';
import { Button, CloseButton } from '../../ui/Button.tsx';
import { positioned } from '../../ui/positioned.ts';
import { type Bound, binder, Choice, optionsFrom } from './fields.tsx';
import { NumberInput } from './typed-fields.tsx';

export const CARD_TIERS = ['copper', 'silver', 'gold', 'diamond'] as const;
const MOST_DICE = 12;
const POOL_DICE = DIE_IDS.filter((die) => die !== 'stealth');

/** A click on a die takes it out of the pool. */
export function DicePicker({ value, onChange }: Bound<DieId[]>): ReactNode {
  const { t } = useWords();
  return (
    <div className="wrap tight dice-picker">
      {positioned(value).map(([index, die]) => (
        <button
          key={index}
          type="button"
          title={t(contentWords.removeDie)}
          aria-label={`${t(contentWords.removeDie)} ${t(dieWords[die])}`}
          onClick={() => onChange(value.toSpliced(index, 1))}
        >
          <DicePool dice={[die]} />
        </button>
      ))}
      {value.length < MOST_DICE && (
        <Choice<DieId | ''>
          label={t(contentWords.addDie)}
          options={[
            { value: '', label: `+ ${t(contentWords.addDie)}` },
            ...optionsFrom(POOL_DICE, (die) => t(dieWords[die])),
          ]}
          value=""
          onChange={(die) => die && onChange([...value, die])}
        />
      )}
    </div>
  );
}

function Ranks({ name, value = 1, onChange }: { name: string } & Bound<AbilityRanks[AbilityId]>): ReactNode {
  const { t } = useWords();
  const isByTier = Array.isArray(value);
  return (
    <>
      {isByTier ? (
        positioned(value).map(([tier, rank]) => (
          <NumberInput
            key={tier}
            label={`${name}, ${t(tierWords[CARD_TIERS[tier] ?? 'copper'])}`}
            value={rank}
            onChange={(next) => onChange(replaced(value, tier, next))}
          />
        ))
      ) : (
        <NumberInput label={name} min={1} value={value} onChange={onChange} />
      )}
      <Button
        className="button-small"
        aria-pressed={isByTier}
        onClick={() => onChange(isByTier ? Math.max(1, ...value) : CARD_TIERS.map(() => value))}
      >
        {t(contentWords.byTier)}
      </Button>
    </>
  );
}

export function AbilitiesField({
  label,
  value = {},
  onChange,
}: {
  label: string;
  value: AbilityRanks | undefined;
  onChange(value: AbilityRanks): void;
}): ReactNode {
  const { t } = useWords();
  const bind = binder({ value, onChange });
  function nameOf(id: AbilityId): string {
    const name = t(abilityText[id].name, { rank: 1 })
      .replace(/ ?[+−]?1 ?/, ' ')
      .trim();
    return name.charAt(0).toUpperCase() + name.slice(1);
  }
  const isRanked = (id: AbilityId): boolean => abilityText[id].name.en.includes('{rank') || value[id] !== 1;
  const offered = optionsFrom(
    ABILITY_IDS.filter((id) => !(id in value)),
    nameOf,
  ).sort((a, b) => a.label.localeCompare(b.label));
  return (
    <fieldset className="field">
      <legend>{label}</legend>
      {ABILITY_IDS.filter((id) => id in value).map((id) => (
        <div
          key={id}
          className="wrap tight ability-row"
          title={t(abilityText[id].description, { rank: [value[id] ?? 1].flat()[0] ?? 1 })}
        >
          <span className="grow">{nameOf(id)}</span>
          {isRanked(id) && <Ranks name={nameOf(id)} {...bind(id)} />}
          <CloseButton aria-label={t(formWords.remove)} onClick={() => bind(id).onChange(undefined)} />
        </div>
      ))}
      <Choice<AbilityId | ''>
        label={t(contentWords.addAbility)}
        options={[{ value: '', label: `+ ${t(contentWords.addAbility)}` }, ...offered]}
        value=""
        onChange={(id) => id && bind(id).onChange(1)}
      />
    </fieldset>
  );
}
