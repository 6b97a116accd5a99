import type { ReactNode } from 'react';
import { textIn } from '../../../shared/core/text.ts';
import { inLanguage } from '../../../shared/dungeon/authoring/editor/draft.ts';
import { pointOf, rectangleRound } from '../../../shared/dungeon/authoring/editor/layers.ts';
import { middleOf } from '../../../shared/dungeon/authoring/editor/motion.ts';
import { contentsOf } from '../../../shared/dungeon/authoring/editor/selection.ts';
import type { Spawn } from '../../../shared/dungeon/authoring/editor/things.ts';
import type { TriggerAction } from '../../../shared/dungeon/model/scenario/trigger-schema.ts';
import { TERRAIN_KINDS } from '../../../shared/dungeon/model/terrain.ts';
import { SIDES } from '../../../shared/dungeon/model/vocabulary.ts';
import { terrainWords } from '../../locales/board.ts';
import { actionWords, nameKindWords, questWords, sideWords } from '../../locales/editor-quest.ts';
import { kitWords } from '../../locales/editor-tools.ts';
import { useWords } from '../../locales/language.tsx';
import { useOpenDesk } from '../desk.ts';
import {
  type Bound,
  binder,
  ChoiceField,
  OptionalChoice,
  optionsFrom,
  SwitchField,
} from '../forms/fields.tsx';
import { KindField, type Starters } from '../forms/KindField.tsx';
import { NameField, useFirstName } from '../forms/NameField.tsx';
import { IdField, LocalField, NumberField, OptionalText } from '../forms/typed-fields.tsx';
import { useWriting } from '../forms/writing.tsx';

function useStarters(): Starters<TriggerAction> {
  const first = useFirstName();
  const desk = useOpenDesk();
  const language = useWriting();
  const [monster, door, tile, region, hazard, timer, counter] = (
    ['monster', 'door', 'tile', 'region', 'hazard', 'timer', 'counter'] as const
  ).map(first);
  const { cells } = contentsOf(desk, desk.pack);
  const at = cells.length > 0 ? middleOf(rectangleRound(cells.map(pointOf))) : desk.scenario.start[0];
  const text = inLanguage(questWords.freshStory, language);
  return {
    story: { kind: 'story', text },
    hint: { kind: 'hint', text },
    spawn: monster && at && { kind: 'spawn', monster, master: false, at, minHeroes: 2 },
    openDoor: door && { kind: 'openDoor', door },
    closeDoor: door && { kind: 'closeDoor', door },
    reveal: tile && { kind: 'reveal', tile },
    terrain: region && { kind: 'terrain', region, terrain: 'rubble' },
    start: hazard && { kind: 'start', hazard },
    count: { kind: 'count', counter: counter ?? textIn(questWords.freshCounter, language), by: 1 },
    timer: { kind: 'timer', timer: timer ?? textIn(questWords.freshTimer, language), rounds: 5 },
    stopTimer: timer && { kind: 'stopTimer', timer },
    threat: { kind: 'threat', by: 4 },
    end: { kind: 'end', winner: 'overlord' },
  };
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

function ActionFields({ value, onChange }: Bound<TriggerAction>): ReactNode {
  const { t } = useWords();
  switch (value.kind) {
    case 'story':
    case 'hint':
      return <LocalField label={t(questWords.text)} lines={3} {...binder({ value, onChange })('text')} />;
    case 'spawn':
      return <SpawnFields value={value} onChange={onChange} />;
    case 'openDoor':
    case 'closeDoor':
      return <NameField kind="door" {...binder({ value, onChange })('door')} />;
    case 'reveal':
      return <NameField kind="tile" {...binder({ value, onChange })('tile')} />;
    case 'start':
      return <NameField kind="hazard" {...binder({ value, onChange })('hazard')} />;
    case 'stopTimer':
      return <NameField kind="timer" {...binder({ value, onChange })('timer')} />;
    case 'threat':
      return (
        <NumberField label={t(questWords.by)} min={-99} max={99} {...binder({ value, onChange })('by')} />
      );
    case 'end':
      return (
        <ChoiceField
          label={t(questWords.winner)}
          options={optionsFrom(SIDES, (side) => t(sideWords[side]))}
          {...binder({ value, onChange })('winner')}
        />
      );
    case 'terrain':
      return (
        <>
          <NameField kind="region" {...binder({ value, onChange })('region')} />
          <OptionalChoice
            label={t(questWords.becomes)}
            none={t(kitWords.plainGround)}
            options={optionsFrom(TERRAIN_KINDS, (kind) => t(terrainWords[kind].name))}
            value={value.terrain ?? undefined}
            onChange={(terrain) => onChange({ ...value, terrain: terrain ?? null })}
          />
        </>
      );
    case 'count':
      return (
        <div className="form-columns">
          <IdField label={t(nameKindWords.counter)} {...binder({ value, onChange })('counter')} />
          <NumberField label={t(questWords.by)} min={-999} {...binder({ value, onChange })('by')} />
        </div>
      );
    case 'timer':
      return (
        <>
          <div className="form-columns">
            <IdField label={t(nameKindWords.timer)} {...binder({ value, onChange })('timer')} />
            <NumberField label={t(questWords.rounds)} min={1} {...binder({ value, onChange })('rounds')} />
          </div>
          <OptionalText label={t(questWords.timerLabel)} {...binder({ value, onChange })('label')} />
        </>
      );
  }
}

export function ActionForm(action: Bound<TriggerAction>): ReactNode {
  const { t } = useWords();
  return (
    <>
      <KindField label={t(questWords.action)} starters={useStarters()} names={actionWords} {...action} />
      <ActionFields {...action} />
    </>
  );
}
