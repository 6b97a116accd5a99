import type { ReactNode } from 'react';
import { withNewBoss } from '../../../shared/dungeon/authoring/editor/stocking.ts';
import type { Spawn } from '../../../shared/dungeon/authoring/editor/things.ts';
import type { MonsterSpec, Scenario } from '../../../shared/dungeon/model/scenario/schema.ts';
import { sheetWords } from '../../locales/cards.ts';
import { formWords } from '../../locales/editor.ts';
import { questWords } from '../../locales/editor-quest.ts';
import { kitWords, thingWords } from '../../locales/editor-tools.ts';
import { useWords } from '../../locales/language.tsx';
import { MonstersContext } from '../../workshop/power/PartForm.tsx';
import { PowersField } from '../../workshop/power/PowersField.tsx';
import { useOpenDesk } from '../desk.ts';
import { IconField, PictureField } from '../forms/art-fields.tsx';
import { AbilitiesField } from '../forms/card-fields.tsx';
import { type Bound, binder, SwitchField } from '../forms/fields.tsx';
import { NameField } from '../forms/NameField.tsx';
import { LocalField, NumberField } from '../forms/typed-fields.tsx';
import { useWriting } from '../forms/writing.tsx';

/** A change to a thing may come with one to the scenario, such as the key that it now names. */
export interface Editing<Value> {
  value: Value;
  onChange(value: Value, scenario?: Scenario): void;
}

export function BossForm({ value, onChange }: Editing<MonsterSpec> | Editing<Spawn>): ReactNode {
  const { t } = useWords();
  const language = useWriting();
  const { scenario, pack, change } = useOpenDesk();
  const { boss: id = '', ...plain } = value;
  const boss = scenario.bosses[id];
  const update = onChange as Editing<MonsterSpec | Spawn>['onChange'];
  function crown(isBoss: boolean): void {
    const crowned = withNewBoss(scenario, language);
    if (isBoss) update({ ...plain, boss: crowned.id }, crowned.scenario);
    else update(plain);
  }
  const bind =
    boss &&
    binder({ value: boss, onChange: (next) => change({ bosses: { ...scenario.bosses, [id]: next } }) });
  return (
    <>
      <SwitchField label={t(thingWords.isBoss)} value={boss !== undefined} onChange={crown} />
      {bind && (
        <>
          <LocalField label={t(formWords.name)} {...bind('name')} />
          <div className="form-columns">
            <IconField {...bind('icon')} />
            <PictureField label={t(formWords.picture)} {...bind('picture')} />
          </div>
          <div className="form-columns">
            <NumberField label={t(thingWords.extraLife)} {...bind('extraLife')} />
            <NumberField label={t(thingWords.extraLifePerHero)} {...bind('extraLifePerHero')} />
            <NumberField label={t(thingWords.extraArmour)} {...bind('extraArmour')} />
          </div>
          <SwitchField label={t(thingWords.final)} detail={t(thingWords.finalDetail)} {...bind('final')} />
          <AbilitiesField label={t(sheetWords.abilities)} {...bind('abilities')} />
          <MonstersContext value={pack.monsters}>
            <PowersField {...bind('powers')} />
          </MonstersContext>
        </>
      )}
    </>
  );
}

export function MonsterForm(monster: Editing<MonsterSpec>): ReactNode {
  const { t } = useWords();
  const bind = binder(monster);
  return (
    <>
      <NameField kind="monster" {...bind('kind')} />
      <SwitchField label={t(kitWords.master)} {...bind('master')} />
      <div className="form-columns">
        <NumberField label={t(questWords.fewestHeroes)} min={2} max={4} {...bind('minHeroes')} />
        <NumberField label={t(questWords.mostHeroes)} min={2} max={4} {...bind('maxHeroes')} />
      </div>
      <BossForm {...monster} />
    </>
  );
}

export function SpawnFields(spawn: Bound<Spawn>): ReactNode {
  const { t } = useWords();
  const bind = binder(spawn);
  return (
    <>
      <NameField kind="monster" {...bind('monster')} />
      <SwitchField label={t(kitWords.master)} {...bind('master')} />
      <NumberField label={t(questWords.fewestHeroes)} min={2} max={4} {...bind('minHeroes')} />
    </>
  );
}
