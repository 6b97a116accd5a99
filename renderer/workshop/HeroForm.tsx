import type { ReactNode } from 'react';
import type { HeroCard, Item } from '../../shared/dungeon/model/content/schema.ts';
import { ATTACK_TYPES, FEAT_DECKS } from '../../shared/dungeon/model/content/vocabulary.ts';
import { IconField } from '../editor/forms/art-fields.tsx';
import { AbilitiesField } from '../editor/forms/card-fields.tsx';
import { Faults } from '../editor/forms/faults.tsx';
import { type Bound, binder, Field } from '../editor/forms/fields.tsx';
import { LocalField, NumberField } from '../editor/forms/typed-fields.tsx';
import { attackWords, sheetWords, statWords } from '../locales/cards.ts';
import { formWords } from '../locales/editor.ts';
import { deckWords } from '../locales/feats.ts';
import { useWords } from '../locales/language.tsx';
import { cardFormWords as words } from '../locales/workshop.ts';
import { PortraitField } from './PortraitField.tsx';
import { PowersField } from './power/PowersField.tsx';
import { SeveralField } from './power/SeveralField.tsx';

const STATS = ['life', 'fatigue', 'armour', 'speed', 'conquest'] as const;
const MOST_POWER_DICE = 5;

export function HeroForm({ items, ...hero }: Bound<HeroCard> & { items: readonly Item[] }): ReactNode {
  const { t, text } = useWords();
  const bind = binder(hero);
  const wares = items.filter(({ source, withdrawn }) => source === 'shop' && !withdrawn);
  return (
    <>
      <LocalField label={t(formWords.name)} {...bind('name')} />
      <LocalField label={t(words.blurb)} {...bind('blurb')} />
      <div className="form-columns">
        <PortraitField {...bind('picture')} />
        <IconField {...bind('icon')} />
        <Field label={t(words.colour)}>
          {(id) => (
            <input
              id={id}
              className="input"
              type="color"
              value={hero.value.colour}
              onChange={({ target }) => bind('colour').onChange(target.value)}
            />
          )}
        </Field>
      </div>
      <div className="form-columns">
        {STATS.map((stat) => (
          <NumberField key={stat} label={t(statWords[stat])} min={stat === 'life' ? 1 : 0} {...bind(stat)} />
        ))}
      </div>
      <Faults keys={[...STATS, 'icon']} />
      <fieldset className="field">
        <legend className="clause-heading">{t(sheetWords.traits)}</legend>
        <div className="form-columns">
          {ATTACK_TYPES.map((type) => (
            <NumberField
              key={type}
              label={t(attackWords[type])}
              max={MOST_POWER_DICE}
              {...binder(bind('traits'))(type)}
            />
          ))}
        </div>
      </fieldset>
      <fieldset className="field">
        <legend className="clause-heading">{t(words.featsDrawn)}</legend>
        <div className="form-columns">
          {FEAT_DECKS.map((deck) => (
            <NumberField key={deck} label={t(deckWords[deck])} {...binder(bind('skills'))(deck)} />
          ))}
        </div>
      </fieldset>
      <Faults keys={['traits', 'skills']} />
      <AbilitiesField label={t(sheetWords.abilities)} {...bind('abilities')} />
      <Faults keys={['abilities']} />
      <PowersField {...bind('powers')} />
      <SeveralField
        mayRepeat
        label={t(words.kit)}
        options={wares.map(({ id, name }) => ({ value: id, label: text(name) }))}
        {...bind('kit')}
      />
      <Faults keys={['kit']} />
    </>
  );
}
