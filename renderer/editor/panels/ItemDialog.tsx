import type { ReactNode } from 'react';
import { type Item, itemSchema, type Weapon } from '../../../shared/dungeon/model/content/schema.ts';
import {
  ATTACK_TYPES,
  POTION_KINDS,
  type PotionKind,
  TIERS,
} from '../../../shared/dungeon/model/content/vocabulary.ts';
import { ItemCard } from '../../dungeon/cards/ItemCard.tsx';
import { attackWords, sheetWords, slotWords, statWords } from '../../locales/cards.ts';
import { formWords } from '../../locales/editor.ts';
import { contentWords, potionWords, tierWords } from '../../locales/editor-content.ts';
import { useWords } from '../../locales/language.tsx';
import { Modal } from '../../ui/Modal.tsx';
import { PowersField } from '../../workshop/power/PowersField.tsx';
import { IconField } from '../forms/art-fields.tsx';
import { AbilitiesField, DicePicker } from '../forms/card-fields.tsx';
import { Faults, Within } from '../forms/faults.tsx';
import { type Bound, binder, ChoiceField, optionsFrom, SwitchField } from '../forms/fields.tsx';
import { ListEditor } from '../forms/ListEditor.tsx';
import { LocalField, NumberField, OptionalNumber, OptionalText } from '../forms/typed-fields.tsx';

const MOST_SURGE_OPTIONS = 4;
const PLAIN_WEAPON: Weapon = { type: 'melee', dice: ['red'], abilities: {}, surges: [], offHand: {} };

function WeaponForm(weapon: Bound<Weapon>): ReactNode {
  const { t } = useWords();
  const bind = binder(weapon);
  const hasRoom = weapon.value.surges.length < MOST_SURGE_OPTIONS;
  return (
    <>
      <ChoiceField
        label={t(sheetWords.attack)}
        options={optionsFrom(ATTACK_TYPES, (type) => t(attackWords[type]))}
        {...bind('type')}
      />
      <DicePicker {...bind('dice')} />
      <Faults keys={['dice']} />
      <AbilitiesField label={t(contentWords.onEveryAttack)} {...bind('abilities')} />
      <ListEditor
        add={t(contentWords.surgeOption)}
        fresh={hasRoom ? () => ({ cost: 1, gives: { damage: 1 } }) : null}
        {...bind('surges')}
      >
        {(option) => (
          <>
            <NumberField label={t(contentWords.surgeCost)} min={1} {...binder(option)('cost')} />
            <AbilitiesField label={t(contentWords.gives)} {...binder(option)('gives')} />
          </>
        )}
      </ListEditor>
      <AbilitiesField label={t(contentWords.offHand)} {...bind('offHand')} />
      <Faults keys={['abilities', 'surges', 'offHand']} />
    </>
  );
}

/** Only a potion names a potion, and only what is held in the hands can be a weapon. */
function inSlot({ potion = 'healing', weapon, ...item }: Item, slot: Item['slot']): Item {
  const isHeld = slot === 'oneHand' || slot === 'twoHands';
  return { ...item, slot, ...(slot === 'potion' && { potion }), ...(isHeld && weapon && { weapon }) };
}

/** Only the shop has prices. */
function fromSource({ price = 100, ...item }: Item, source: Item['source']): Item {
  return { ...item, source, ...(source === 'shop' && { price }) };
}

export function ItemForm(item: Bound<Item>): ReactNode {
  const { t } = useWords();
  const bind = binder(item);
  const { slot, source, weapon, potion = 'healing' } = item.value;
  return (
    <>
      {' '}
      <div className="form-columns">
        <LocalField label={t(formWords.name)} {...bind('name')} />
        <IconField {...bind('icon')} />
      </div>
      <OptionalText label={t(contentWords.flavour)} {...bind('flavour')} />
      <Faults keys={['name', 'icon']} />
      <div className="form-columns">
        <ChoiceField
          label={t(contentWords.slot)}
          options={optionsFrom(itemSchema.shape.slot.options, (each) => t(slotWords[each]))}
          value={slot}
          onChange={(next) => item.onChange(inSlot(item.value, next))}
        />
        <ChoiceField
          label={t(contentWords.source)}
          options={optionsFrom(itemSchema.shape.source.options, (each) => t(tierWords[each]))}
          value={source}
          onChange={(next) => item.onChange(fromSource(item.value, next))}
        />
        {source === 'shop' && (
          <NumberField
            label={t(contentWords.price)}
            max={100_000}
            value={item.value.price ?? 0}
            onChange={bind('price').onChange}
          />
        )}
      </div>
      <Faults keys={['slot', 'price', 'source']} />
      {slot === 'potion' ? (
        <ChoiceField<PotionKind>
          label={t(slotWords.potion)}
          options={optionsFrom(POTION_KINDS, (kind) => t(potionWords[kind]))}
          value={potion}
          onChange={bind('potion').onChange}
        />
      ) : (
        <>
          {slot !== 'armour' && slot !== 'other' && (
            <SwitchField
              label={t(contentWords.isWeapon)}
              value={weapon !== undefined}
              onChange={(isWeapon) => bind('weapon').onChange(isWeapon ? PLAIN_WEAPON : undefined)}
            />
          )}
          {weapon && (
            <Within path={['weapon']}>
              <WeaponForm value={weapon} onChange={bind('weapon').onChange} />
            </Within>
          )}
          <div className="form-columns">
            <OptionalNumber label={t(statWords.armour)} {...bind('armour')} />
            <OptionalNumber label={t(contentWords.shield)} {...bind('shield')} />
            <OptionalNumber label={t(contentWords.speedLimit)} {...bind('speedLimit')} />
          </div>
          <AbilitiesField label={t(contentWords.whileEquipped)} {...bind('abilities')} />
          <Faults keys={['armour', 'shield', 'speedLimit', 'abilities']} />
          <PowersField isOnItem {...bind('powers')} />
          {(['rune', 'forbidsRunes', 'ward', 'cursed'] as const).map((mark) => (
            <SwitchField key={mark} label={t(contentWords[mark])} {...bind(mark)} />
          ))}
        </>
      )}
    </>
  );
}

export function ItemDialog({ onClose, ...item }: Bound<Item> & { onClose(): void }): ReactNode {
  const { text } = useWords();
  const { name, icon, source } = item.value;
  return (
    <Modal title={text(name)} icon={icon} className="content-dialog" onClose={onClose}>
      <div className="item-editor">
        <div className="form grow">
          <ItemForm {...item} />
        </div>
        <ItemCard item={item.value} tier={TIERS.find((tier) => tier === source) ?? 'copper'} />
      </div>
    </Modal>
  );
}
