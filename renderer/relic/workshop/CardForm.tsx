import type { ReactNode } from 'react';
import { type Card, SHARED_DECKS } from '../../../shared/relic/content/schema.ts';
import { ATTRIBUTES, COLOURS } from '../../../shared/relic/content/vocabulary.ts';
import { typesIn } from '../../../shared/relic/packs/decks.ts';
import { HIGHEST_VALUE, MOST_COPIES } from '../../../shared/relic/packs/schema.ts';
import {
  type Bound,
  binder,
  ChoiceField,
  OptionalChoice,
  optionsFrom,
  SwitchField,
} from '../../editor/forms/fields.tsx';
import { NumberField } from '../../editor/forms/typed-fields.tsx';
import { useWords } from '../../locales/language.tsx';
import { relicCardWords, relicColourWords, relicSetupWords } from '../../locales/relic.ts';
import { relicDeckWords, relicFormWords as words } from '../../locales/relic-workshop.ts';
import { SeveralField } from '../../workshop/power/SeveralField.tsx';
import { EffectsField } from './EffectsField.tsx';
import { FIRST_GOAL, GoalField } from './GoalField.tsx';
import { TraitsField } from './TraitsField.tsx';
import { useChoices } from './useChoices.ts';

type Part = keyof Card;

/** The parts that the rules read on each type of card. */
const PARTS: Record<Card['type'], Part[]> = {
  enemy: ['attribute', 'value', 'icons', 'reward', 'penalty'],
  agent: ['value', 'reward', 'penalty'],
  event: ['effects'],
  encounter: ['icons', 'effects', 'once'],
  asset: ['value', 'slot', 'charges', 'apostate', 'traits', 'boost', 'effects'],
  power: ['value', 'boost', 'effects'],
  corruption: ['value', 'traits', 'effects'],
  mission: ['goal', 'reward'],
  champion: ['affiliation', 'traits'],
};

/** An enemy of a nemesis's own deck also does something for that nemesis (R10.7). */
function partsOf({ type, deck }: Card): Part[] {
  const isOwn = type === 'enemy' && SHARED_DECKS.every((shared) => shared !== deck);
  return isOwn ? [...PARTS[type], 'effects'] : PARTS[type];
}

/** The card as another type, or in another deck. What that type has no use for goes. */
function recast(card: Card, deck: string, wanted: Card['type']): Card {
  const type = typesIn(deck).includes(wanted) ? wanted : (typesIn(deck)[0] ?? wanted);
  const { id, name, icon, set, copies } = card;
  const lists = { icons: [], effects: [], reward: [], penalty: [], traits: [], boost: [] };
  const blank: Card = { id, name, icon, set, copies, deck, type, value: 0, charges: 0, ...lists };
  const kept = Object.entries(card).filter(([part]) => partsOf(blank).some((used) => used === part));
  return { ...blank, ...(type === 'mission' && { goal: FIRST_GOAL }), ...Object.fromEntries(kept) };
}

export function CardForm(bound: Bound<Card>): ReactNode {
  const { t } = useWords();
  const { content, named, bases } = useChoices();
  const { value: card, onChange } = bound;
  const bind = binder(bound);
  const has = (part: Part): boolean => partsOf(card).includes(part);
  const decks = [
    ...optionsFrom(SHARED_DECKS, (deck) => t(relicDeckWords[deck])),
    ...named(content.sheets.filter(({ role }) => role === 'nemesis')),
  ];
  const sets = optionsFrom(['base', 'nemesis', 'halls'] as const, (set) =>
    t(set === 'base' ? words.base : relicSetupWords[set]),
  );
  const none = t(words.none);
  return (
    <>
      <div className="part-form">
        <ChoiceField
          label={t(words.deck)}
          options={decks}
          value={card.deck}
          onChange={(deck) => onChange(recast(card, deck, card.type))}
        />
        <ChoiceField
          label={t(words.type)}
          options={optionsFrom(typesIn(card.deck), (type) => t(relicCardWords[type]))}
          value={card.type}
          onChange={(type) => onChange(recast(card, card.deck, type))}
        />
        <ChoiceField label={t(words.set)} options={sets} {...bind('set')} />
        <NumberField label={t(words.copies)} min={1} max={MOST_COPIES} {...bind('copies')} />
      </div>
      <div className="part-form">
        {has('attribute') && (
          <OptionalChoice
            label={t(words.attribute)}
            none={none}
            options={bases(ATTRIBUTES)}
            {...bind('attribute')}
          />
        )}
        {has('value') && (
          <NumberField
            label={t(words.cardValue, { type: card.type })}
            max={HIGHEST_VALUE}
            {...bind('value')}
          />
        )}
        {has('charges') && <NumberField label={t(words.charges)} max={HIGHEST_VALUE} {...bind('charges')} />}
        {has('slot') && (
          <OptionalChoice
            label={t(words.slot)}
            none={none}
            options={optionsFrom(['weapon', 'armour'] as const, (slot) => t(relicCardWords[slot]))}
            {...bind('slot')}
          />
        )}
        {has('affiliation') && (
          <OptionalChoice
            label={t(words.affiliation)}
            none={none}
            options={named(content.affiliations)}
            {...bind('affiliation')}
          />
        )}
      </div>
      {has('goal') && <GoalField value={card.goal ?? FIRST_GOAL} onChange={bind('goal').onChange} />}
      {has('traits') && <TraitsField label={t(words.traits)} {...bind('traits')} />}
      {has('boost') && <TraitsField label={t(words.boost)} isBoost {...bind('boost')} />}
      {has('effects') && (
        <EffectsField label={t(words.cardEffects, { type: card.type })} {...bind('effects')} />
      )}
      {has('reward') && <EffectsField label={t(words.reward)} {...bind('reward')} />}
      {has('penalty') && <EffectsField label={t(words.penalty)} {...bind('penalty')} />}
      {has('icons') && (
        <SeveralField
          label={t(words.icons)}
          mayRepeat
          options={optionsFrom(COLOURS, (colour) => t(relicColourWords[colour]))}
          value={card.icons}
          onChange={(icons) => onChange({ ...card, icons: icons as Card['icons'] })}
        />
      )}
      {has('once') && <SwitchField label={t(words.once)} {...bind('once')} />}
      {has('apostate') && <SwitchField label={t(relicCardWords.apostate)} {...bind('apostate')} />}
    </>
  );
}
