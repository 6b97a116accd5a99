import { type ReactNode, useState } from 'react';
import { lifeAboveCopper } from '../../../shared/dungeon/model/cards.ts';
import {
  MAX_TIER_LIFE,
  type MonsterCard,
  type MonsterKind,
} from '../../../shared/dungeon/model/content/schema.ts';
import { ATTACK_TYPES } from '../../../shared/dungeon/model/content/vocabulary.ts';
import { FAMILIES, familyOf } from '../../../shared/dungeon/model/families.ts';
import { TEMPERAMENTS, temperamentOf } from '../../../shared/dungeon/model/temperaments.ts';
import { attackWords, sheetWords, statWords } from '../../locales/cards.ts';
import { formWords } from '../../locales/editor.ts';
import { contentWords, tierWords } from '../../locales/editor-content.ts';
import { kitWords } from '../../locales/editor-tools.ts';
import { useWords } from '../../locales/language.tsx';
import { cardFormWords, familyWords, temperamentWords } from '../../locales/workshop.ts';
import { Modal } from '../../ui/Modal.tsx';
import { Segments } from '../../ui/Segments.tsx';
import { PortraitField } from '../../workshop/PortraitField.tsx';
import { PowersField } from '../../workshop/power/PowersField.tsx';
import { IconField } from '../forms/art-fields.tsx';
import { AbilitiesField, CARD_TIERS, DicePicker } from '../forms/card-fields.tsx';
import { Faults, Within } from '../forms/faults.tsx';
import { type Bound, binder, ChoiceField, optionsFrom } from '../forms/fields.tsx';
import { LocalField, NumberField, NumberInput } from '../forms/typed-fields.tsx';

const RANKS = ['normal', 'master'] as const;

/** One place of a list of fixed length, as the props of a field. */
function place<List extends unknown[]>({ value, onChange }: Bound<List>, index: number): Bound<List[number]> {
  return { value: value[index], onChange: (part) => onChange(value.with(index, part) as List) };
}

/** The higher tiers follow the copper life until one of them is given its own. */
function lifeAt(card: Bound<MonsterCard>, tier: number): Bound<number> & { max?: number } {
  const bind = binder(card);
  if (tier === 0) return bind('life');
  const higher = { value: lifeAboveCopper(card.value), onChange: bind('lifeAboveCopper').onChange };
  return { ...place(higher, tier - 1), max: MAX_TIER_LIFE };
}

function CardForm(card: Bound<MonsterCard>): ReactNode {
  const { t } = useWords();
  const bind = binder(card);
  return (
    <>
      <div className="form-columns">
        <LocalField label={t(formWords.name)} {...bind('name')} />
        <NumberField label={t(contentWords.figures)} {...bind('figures')} />
      </div>
      <table className="tier-table">
        <thead>
          <tr>
            <td />
            <th>{t(statWords.life)}</th>
            <th>{t(statWords.speed)}</th>
            <th>{t(statWords.armour)}</th>
            <th>{t(contentWords.dice)}</th>
          </tr>
        </thead>
        <tbody>
          {CARD_TIERS.map((tier, index) => (
            <tr key={tier}>
              <th>{t(tierWords[tier])}</th>
              <td>
                <NumberInput
                  label={`${t(statWords.life)}, ${t(tierWords[tier])}`}
                  min={1}
                  {...lifeAt(card, index)}
                />
              </td>
              {(['speed', 'armour'] as const).map((stat) => (
                <td key={stat}>
                  <NumberInput
                    label={`${t(statWords[stat])}, ${t(tierWords[tier])}`}
                    {...place(bind(stat), index)}
                  />
                </td>
              ))}
              <td>
                <DicePicker {...place(bind('dice'), index)} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <Faults keys={['figures', 'life', 'lifeAboveCopper', 'speed', 'armour', 'dice']} />
      <AbilitiesField label={t(sheetWords.abilities)} {...bind('abilities')} />
      <Faults keys={['abilities']} />
      <PowersField {...bind('powers')} />
    </>
  );
}

export function MonsterKindForm(monster: Bound<MonsterKind>): ReactNode {
  const { t } = useWords();
  const [rank, setRank] = useState<(typeof RANKS)[number]>('normal');
  const bind = binder(monster);
  const otherRank = rank === 'normal' ? 'master' : 'normal';
  return (
    <>
      <div className="form-columns">
        <PortraitField {...bind('picture')} />
        <IconField {...bind('icon')} />
        <ChoiceField
          label={t(cardFormWords.family)}
          options={optionsFrom(FAMILIES, (family) => t(familyWords[family]))}
          {...bind('family')}
          value={familyOf(monster.value)}
        />
        <ChoiceField
          label={t(cardFormWords.temperament)}
          options={optionsFrom(TEMPERAMENTS, (temperament) => t(temperamentWords[temperament]))}
          {...bind('temperament')}
          value={temperamentOf(monster.value)}
        />
      </div>
      <div className="form-columns">
        <ChoiceField
          label={t(sheetWords.attack)}
          options={optionsFrom(ATTACK_TYPES, (type) => t(attackWords[type]))}
          {...bind('attack')}
        />
        <NumberField label={t(contentWords.baseWidth)} min={1} max={3} {...place(bind('size'), 0)} />
        <NumberField label={t(contentWords.baseLength)} min={1} max={3} {...place(bind('size'), 1)} />
      </div>
      <Faults keys={['icon', 'size']} />
      <div className="row">
        <Segments
          label={t(kitWords.rank)}
          values={RANKS}
          value={rank}
          show={(each) => t(kitWords[each])}
          onChange={(each) => setRank(each)}
        />
        <Faults keys={[otherRank]} />
      </div>
      <Within path={[rank]}>
        <CardForm key={rank} {...bind(rank)} />
      </Within>
    </>
  );
}

export function MonsterDialog({ onClose, ...monster }: Bound<MonsterKind> & { onClose(): void }): ReactNode {
  const { text } = useWords();
  const { normal, icon } = monster.value;
  return (
    <Modal title={text(normal.name)} icon={icon} className="content-dialog" onClose={onClose}>
      <div className="form">
        <MonsterKindForm {...monster} />
      </div>
    </Modal>
  );
}
