import type { ReactNode } from 'react';
import type { ObjectSpec } from '../../../shared/dungeon/model/scenario/object-schema.ts';
import { statWords } from '../../locales/cards.ts';
import { formWords } from '../../locales/editor.ts';
import { objectWords as words } from '../../locales/editor-quest.ts';
import { thingWords } from '../../locales/editor-tools.ts';
import { useWords } from '../../locales/language.tsx';
import { IconField } from '../forms/art-fields.tsx';
import { type Bound, binder, SwitchField } from '../forms/fields.tsx';
import { LocalField, NumberField, OptionalNumber, OptionalText } from '../forms/typed-fields.tsx';

const USUAL_LIFE = 8;

export function ObjectForm(object: Bound<ObjectSpec>): ReactNode {
  const { t } = useWords();
  const bind = binder(object);
  const { life, lifePerHero: _more, armour: _armour, portable, ...plain } = object.value;
  const bindUse = plain.use && binder({ value: plain.use, onChange: bind('use').onChange });
  // It is broken or carried, and never both.
  const become = (nature: Partial<ObjectSpec>): void => object.onChange({ ...plain, ...nature });
  return (
    <>
      <LocalField label={t(formWords.name)} {...bind('name')} />
      <IconField {...bind('icon')} />
      <SwitchField
        label={t(words.breakable)}
        value={life !== undefined}
        onChange={(isOn) => become(isOn ? { life: USUAL_LIFE } : {})}
      />
      {life !== undefined && (
        <div className="form-columns">
          <NumberField label={t(statWords.life)} min={1} value={life} onChange={bind('life').onChange} />
          <OptionalNumber label={t(thingWords.extraLifePerHero)} {...bind('lifePerHero')} />
          <OptionalNumber label={t(statWords.armour)} {...bind('armour')} />
        </div>
      )}
      <SwitchField
        label={t(words.portable)}
        value={portable}
        onChange={(isOn) => become(isOn ? { portable: true } : {})}
      />
      <SwitchField
        label={t(words.usable)}
        value={plain.use !== undefined}
        onChange={(isOn) => bind('use').onChange(isOn ? { times: 1 } : undefined)}
      />
      {bindUse && (
        <>
          <OptionalText label={t(words.useLabel)} {...bindUse('label')} />
          <OptionalNumber label={t(words.times)} min={1} {...bindUse('times')} />
        </>
      )}
      <small>{t(thingWords.leverDetail)}</small>
    </>
  );
}
