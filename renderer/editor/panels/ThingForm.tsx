import type { ReactNode } from 'react';
import { renameRegion } from '../../../shared/dungeon/authoring/editor/names.ts';
import { withNewKey } from '../../../shared/dungeon/authoring/editor/stocking.ts';
import { replaced, type Thing, withThing } from '../../../shared/dungeon/authoring/editor/things.ts';
import { tidied } from '../../../shared/dungeon/authoring/editor/tidy.ts';
import type { DoorSpec, EscortSpec, Scenario } from '../../../shared/dungeon/model/scenario/schema.ts';
import {
  DECOR_KINDS,
  DOOR_KINDS,
  HEADINGS,
  type Heading,
} from '../../../shared/dungeon/model/scenario/vocabulary.ts';
import { doorWords, headingWords, trapWords } from '../../locales/board.ts';
import { statWords } from '../../locales/cards.ts';
import { formWords } from '../../locales/editor.ts';
import { objectWords } from '../../locales/editor-quest.ts';
import { decorWords, kitWords, thingWords } from '../../locales/editor-tools.ts';
import { useWords } from '../../locales/language.tsx';
import { Button } from '../../ui/Button.tsx';
import { useOpenDesk } from '../desk.ts';
import { IconField } from '../forms/art-fields.tsx';
import { type Bound, binder, ChoiceField, Field, optionsFrom, SwitchField } from '../forms/fields.tsx';
import { NameField, OptionalName } from '../forms/NameField.tsx';
import { IdField, LocalField, NumberField } from '../forms/typed-fields.tsx';
import { useWriting } from '../forms/writing.tsx';
import { BossForm, type Editing, MonsterForm, SpawnFields } from './MonsterForm.tsx';
import { ObjectForm } from './ObjectForm.tsx';

function KeyForm({ id }: { id: string | undefined }): ReactNode {
  const { t } = useWords();
  const { scenario, change } = useOpenDesk();
  const index = scenario.keys.findIndex((key) => key.id === id);
  const value = scenario.keys[index];
  if (!value) return null;
  const bind = binder({ value, onChange: (key) => change({ keys: replaced(scenario.keys, index, key) }) });
  return (
    <div className="form-columns">
      <LocalField label={t(thingWords.keyName)} {...bind('name')} />
      <Field label={t(thingWords.colour)}>
        {(field) => (
          <input
            id={field}
            className="input"
            type="color"
            value={value.colour}
            onChange={({ target }) => bind('colour').onChange(target.value)}
          />
        )}
      </Field>
    </div>
  );
}

function DoorForm(door: Editing<DoorSpec>): ReactNode {
  const { t } = useWords();
  const language = useWriting();
  const { scenario } = useOpenDesk();
  const bind = binder(door);
  const { barred, key: _key, ...free } = door.value;
  function lock(): void {
    const keyed = withNewKey(scenario, language);
    door.onChange({ ...door.value, key: keyed.id }, keyed.scenario);
  }
  return (
    <>
      <ChoiceField
        label={t(kitWords.kind)}
        options={optionsFrom(DOOR_KINDS, (kind) => t(doorWords[kind]))}
        {...bind('kind')}
      />
      <SwitchField label={t(thingWords.startsOpen)} {...bind('open')} />
      <SwitchField
        label={t(objectWords.barred)}
        value={barred}
        onChange={(isOn) => door.onChange(isOn ? { ...free, barred: true } : free)}
      />
      {!barred && (
        <>
          <OptionalName kind="key" none={t(thingWords.unlocked)} {...bind('key')} />
          <KeyForm id={door.value.key} />
          <Button icon="padlock" data-lock onClick={lock}>
            {t(thingWords.lock)}
          </Button>
        </>
      )}
      {door.value.key && <small>{t(thingWords.lockDetail)}</small>}
    </>
  );
}

function EscortForm(escort: Bound<EscortSpec>): ReactNode {
  const { t } = useWords();
  const bind = binder(escort);
  return (
    <>
      <LocalField label={t(formWords.name)} {...bind('name')} />
      <IconField {...bind('icon')} />
      <div className="form-columns">
        <NumberField label={t(statWords.life)} min={1} {...bind('life')} />
        <NumberField label={t(statWords.armour)} {...bind('armour')} />
        <NumberField label={t(statWords.speed)} max={12} {...bind('speed')} />
      </div>
      <SwitchField label={t(thingWords.captive)} detail={t(thingWords.captiveDetail)} {...bind('captive')} />
    </>
  );
}

function HeadingField(heading: Bound<Heading>): ReactNode {
  const { t } = useWords();
  return (
    <ChoiceField
      label={t(thingWords.heading)}
      options={optionsFrom(HEADINGS, (each) => t(headingWords[each]))}
      {...heading}
    />
  );
}

function TrapForm({ value, onChange }: Bound<Scenario['traps'][number]>): ReactNode {
  const { t } = useWords();
  return (
    <>
      <small>{t(trapWords[value.kind].effect)}</small>
      {value.kind === 'crushingWall' && <HeadingField {...binder({ value, onChange })('heading')} />}
      {value.kind === 'ambush' && (
        <>
          <NameField kind="monster" {...binder({ value, onChange })('monster')} />
          <SwitchField label={t(kitWords.master)} {...binder({ value, onChange })('master')} />
        </>
      )}
    </>
  );
}

function TreasureForm({ value, onChange }: Bound<Scenario['treasure'][number]>): ReactNode {
  const { t } = useWords();
  if (value.kind === 'item') return <NameField kind="item" {...binder({ value, onChange })('item')} />;
  if (value.kind !== 'key') return <small>{t(thingWords.treasureDetail)}</small>;
  return (
    <>
      <NameField kind="key" {...binder({ value, onChange })('key')} />
      <KeyForm id={value.key} />
    </>
  );
}

/** All that can be said of one thing on the map. */
export function ThingForm({ thing }: { thing: Thing }): ReactNode {
  const { t } = useWords();
  const desk = useOpenDesk();
  const onChange = (value: Thing['value'], scenario = desk.scenario): void =>
    desk.change(tidied(withThing(scenario, { ...thing, value } as Thing)));
  const editing = <Value extends Thing['value']>(value: Value): Editing<Value> => ({ value, onChange });

  switch (thing.list) {
    case 'doors':
      return <DoorForm {...editing(thing.value)} />;
    case 'monsters':
      return <MonsterForm {...editing(thing.value)} />;
    case 'escorts':
      return <EscortForm {...editing(thing.value)} />;
    case 'objects':
      return <ObjectForm {...editing(thing.value)} />;
    case 'traps':
      return <TrapForm {...editing(thing.value)} />;
    case 'treasure':
      return <TreasureForm {...editing(thing.value)} />;
    case 'ramps':
      return <HeadingField {...binder(editing(thing.value))('heading')} />;
    case 'decor':
      return (
        <ChoiceField
          label={t(kitWords.kind)}
          options={optionsFrom(DECOR_KINDS, (kind) => t(decorWords[kind]))}
          {...binder(editing(thing.value))('kind')}
        />
      );
    case 'regions':
      return (
        <IdField
          label={t(formWords.name)}
          value={thing.value.id}
          onChange={(id) => desk.change(renameRegion(desk.scenario, thing.value.id, id))}
        />
      );
    case 'triggers':
      return (
        <>
          <SpawnFields {...editing(thing.value)} />
          <BossForm {...editing(thing.value)} />
        </>
      );
    case 'levers':
      return (
        <>
          <LocalField label={t(formWords.name)} {...binder(editing(thing.value))('name')} />
          <IconField {...binder(editing(thing.value))('icon')} />
          <small>{t(thingWords.leverDetail)}</small>
        </>
      );
    case 'boulders':
      return (
        <>
          <HeadingField {...binder(editing(thing.value))('heading')} />
          <SwitchField
            label={t(thingWords.waits)}
            detail={t(thingWords.waitsDetail)}
            {...binder(editing(thing.value))('waits')}
          />
        </>
      );
    case 'start':
      return <small>{t(thingWords.startDetail)}</small>;
    default:
      return null;
  }
}
