import type { LocalText } from '../../shared/core/text.ts';
import { planOf } from '../../shared/dungeon/authoring/editor/plan.ts';
import { namesInQuest } from '../../shared/dungeon/authoring/editor/references.ts';
import type { Selection } from '../../shared/dungeon/authoring/editor/selection.ts';
import { cellsOfThing, type Thing, thingAt, thingsOf } from '../../shared/dungeon/authoring/editor/things.ts';
import { actionsOf, type NameKind } from '../../shared/dungeon/authoring/scenario/checks/known-names.ts';
import type { Pack } from '../../shared/dungeon/model/content/schema.ts';
import { objectsOf } from '../../shared/dungeon/model/scenario/object-schema.ts';
import type { Scenario } from '../../shared/dungeon/model/scenario/schema.ts';
import { ACTIONS, ORDERS } from '../../shared/dungeon/model/vocabulary.ts';
import {
  boardWords,
  declareWords,
  doorWords,
  placedOrderWords,
  rollerWords,
  trapWords,
} from '../locales/board.ts';
import { decorWords, thingWords, toolWords, treasureWords } from '../locales/editor-tools.ts';
import type { Words } from '../locales/language.tsx';
import type { Option } from './forms/fields.tsx';

interface Subject {
  scenario: Scenario;
  pack: Pack;
}

export function monsterName(pack: Pack, kind: string, master: boolean, { text }: Words): string {
  const monster = pack.monsters.find(({ id }) => id === kind);
  return monster ? text(monster[master ? 'master' : 'normal'].name) : kind;
}

function treasureName(
  { scenario, pack }: Subject,
  found: Scenario['treasure'][number],
  { t, text }: Words,
): string {
  const key = found.kind === 'key' && scenario.keys.find(({ id }) => id === found.key);
  const item = found.kind === 'item' && pack.items.find(({ id }) => id === found.item);
  const own = key || item;
  return own ? text(own.name) : t(treasureWords[found.kind]);
}

export function thingName(subject: Subject, thing: Thing, words: Words): string {
  const { t, text } = words;
  const monster = (kind: string, { master, boss = '' }: { master: boolean; boss?: string }): string => {
    const named = subject.scenario.bosses[boss];
    return named ? text(named.name) : monsterName(subject.pack, kind, master, words);
  };
  switch (thing.list) {
    case 'start':
      return t(thingWords.startSpace, { number: thing.index + 1 });
    case 'monsters':
      return monster(thing.value.kind, thing.value);
    case 'triggers':
      return t(thingWords.spawn, { name: monster(thing.value.monster, thing.value) });
    case 'treasure':
      return treasureName(subject, thing.value, words);
    case 'levers':
    case 'escorts':
    case 'objects':
      return text(thing.value.name);
    case 'regions':
      return thing.value.id;
    case 'doors':
      return t(doorWords[thing.value.kind]);
    case 'traps':
      return t(trapWords[thing.value.kind].name);
    case 'decor':
      return t(decorWords[thing.value.kind]);
    case 'boulders':
      return t(rollerWords.boulder.name);
    case 'ramps':
      return t(boardWords.ramp);
    case 'stairs':
      return t(boardWords.stairs);
    case 'walls':
      return t(toolWords.wall.name);
  }
}

export function selectionName(subject: Subject, selection: Selection, words: Words): string {
  if (selection.kind === 'area') return words.t(thingWords.area, { count: selection.cells.length });
  if (selection.kind === 'tile') return words.text(subject.scenario.tiles[selection.key]?.name ?? {});
  const thing = thingAt(subject.scenario, selection.ref);
  return thing ? thingName(subject, thing, words) : '';
}

/** Doors and boulders have no names, so they are told apart by their number and where they stand. */
function placedOptions(subject: Subject, isWanted: (thing: Thing) => boolean, words: Words): Option[] {
  return thingsOf(subject.scenario)
    .filter(isWanted)
    .flatMap((thing) => {
      if (!('id' in thing.value) || thing.value.id === undefined) return [];
      const tiles = cellsOfThing(thing, subject.pack).flatMap(
        (cell) => planOf(subject.scenario).tileAt(cell) ?? [],
      );
      const where = [...new Set(tiles)].map(({ spec }) => words.text(spec.name)).join(' – ');
      return [
        { value: thing.value.id, label: `${thingName(subject, thing, words)} ${thing.index + 1} (${where})` },
      ];
    });
}

/** All that a goal, a condition or an action may name, of one kind. */
export function optionsOf(subject: Subject, kind: NameKind, words: Words): Option[] {
  const { scenario, pack } = subject;
  const { t, text } = words;
  const named = (entries: readonly { id: string; name: LocalText }[]): Option[] =>
    entries.map(({ id, name }) => ({ value: id, label: text(name) }));
  const keyed = (entries: Record<string, { name: LocalText }>): Option[] =>
    named(Object.entries(entries).map(([id, { name }]) => ({ id, name })));
  const plain = (ids: string[]): Option[] => [...new Set(ids)].map((id) => ({ value: id, label: id }));
  const sorted = (options: Option[]): Option[] => options.sort((a, b) => a.label.localeCompare(b.label));
  const lists: Record<NameKind, () => Option[]> = {
    action: () => ACTIONS.map((value) => ({ value, label: t(declareWords[value].name) })),
    order: () => ORDERS.map((value) => ({ value, label: t(placedOrderWords[value]) })),
    boss: () => keyed(scenario.bosses),
    tile: () => keyed(scenario.tiles),
    key: () => named(scenario.keys),
    lever: () => named(scenario.levers),
    escort: () => named(scenario.escorts),
    object: () => named(objectsOf(scenario)),
    hero: () => sorted(named(pack.heroes)),
    flag: () => plain(namesInQuest(scenario, 'flag')),
    item: () => sorted(named(pack.items)),
    monster: () => sorted(named(pack.monsters.map(({ id, normal }) => ({ id, name: normal.name })))),
    victim: () => [...lists.boss(), ...lists.monster()],
    region: () => plain(scenario.regions.map(({ id }) => id)),
    counter: () => plain(actionsOf(scenario.triggers, 'count').map(({ counter }) => counter)),
    timer: () => plain(actionsOf(scenario.triggers, 'timer').map(({ timer }) => timer)),
    door: () => placedOptions(subject, ({ list }) => list === 'doors', words),
    secretDoor: () =>
      placedOptions(subject, (thing) => thing.list === 'doors' && thing.value.kind === 'secret', words),
    hazard: () => placedOptions(subject, ({ list }) => list === 'boulders' || list === 'traps', words),
  };
  return lists[kind]();
}
