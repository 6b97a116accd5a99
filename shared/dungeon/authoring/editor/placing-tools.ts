import { type Phrase, textIn } from '../../../core/text.ts';
import { isOblong } from '../../../grid/footprint.ts';
import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/authoring/editor-placing-tools.ts';
import * as fr from '../../../locales/fr/authoring/editor-placing-tools.ts';
import { objectsOf } from '../../model/scenario/object-schema.ts';
import type { MonsterSpec, Scenario } from '../../model/scenario/schema.ts';
import type { Heading } from '../../model/scenario/vocabulary.ts';
import { MAX_HEROES } from '../../rules/party.ts';
import { floorAmong } from './floor.ts';
import { cellOf, isOnSheet, pointOf, type Rectangle, rectangleRound } from './layers.ts';
import { turnedHeading } from './motion.ts';
import { freshName, freshRegionId, uniqueId, withIds } from './names.ts';
import { planOf } from './plan.ts';
import { startNear, withKeyToPlace, withNewBoss } from './stocking.ts';
import { cellsOfThing, type Entry, entriesIn, monsterSize, withEntry } from './things.ts';
import { brushedCells, firstSpace, type Gesture, isClick, lastSpace, type Tool } from './tool.ts';

const phrases = catalogue({ en, fr });

const LEVER: Phrase = phrases.lever;
const CAPTIVE: Phrase = phrases.captive;
const REGION: Phrase = phrases.region;

/** An entry, and the scenario with whatever the entry names. */
type Placing = Entry & { scenario?: Scenario };

/** A tool that adds one entry, if the pointer is on floor, and selects it. */
function placer(placingOf: (gesture: Gesture) => Placing): Tool {
  return {
    outline: (gesture) => ({ cells: cellsOfThing(placingOf(gesture), gesture.pack) }),
    apply(gesture) {
      const placing = placingOf(gesture);
      const cells = cellsOfThing(placing, gesture.pack);
      if (!cells.every(isOnSheet) || floorAmong(gesture.scenario, cells).length === 0) return null;
      const scenario = withIds(withEntry(placing.scenario ?? gesture.scenario, placing));
      const { list } = placing;
      return {
        scenario,
        selection: { kind: 'thing', ref: { list, index: entriesIn(scenario, list).length - 1, part: 0 } },
      };
    },
  };
}

const pointed = (placingOf: (gesture: Gesture) => Placing): Tool => ({
  ...placer(placingOf),
  isPointed: true,
});
const headingOf = ({ kit }: Gesture): Heading => turnedHeading('east', kit.turns);
const draggedRectangle = (gesture: Gesture): Rectangle =>
  rectangleRound([firstSpace(gesture), lastSpace(gesture)]);

function monsterOf(gesture: Gesture): MonsterSpec {
  const { monster: kind, master, minHeroes, turns } = gesture.kit;
  const turned = turns % 2 === 1 && isOblong(monsterSize(gesture.pack, kind));
  return { kind, master, at: lastSpace(gesture), turned, minHeroes, maxHeroes: MAX_HEROES };
}

function trapOf(gesture: Gesture): Scenario['traps'][number] {
  const kind = gesture.kit.trap;
  if (kind === 'spikedPit' || kind === 'caveIn') return { kind, at: lastSpace(gesture) };
  const { at, to } = draggedRectangle(gesture);
  if (kind !== 'crushingWall') return { kind, at, to };
  // A crushing wall is one row, and moves across its length.
  const isUpright = isClick(gesture) ? gesture.kit.turns % 2 === 0 : to[1] - at[1] >= to[0] - at[0];
  const heading = turnedHeading(isUpright ? 'east' : 'south', gesture.kit.turns % 4 < 2 ? 0 : 2);
  return { kind, at, to: isUpright ? [at[0], to[1]] : [to[0], at[1]], heading };
}

function treasureOf(gesture: Gesture): Placing {
  const { treasure: kind, item } = gesture.kit;
  const at = lastSpace(gesture);
  if (kind === 'item') return { list: 'treasure', value: { kind, at, item } };
  if (kind !== 'key') return { list: 'treasure', value: { kind, at } };
  const { scenario, id } = withKeyToPlace(gesture.scenario, gesture.language);
  return { list: 'treasure', value: { kind, at, key: id }, scenario };
}

/** The tools that put things on the ground. */
export const PLACING_TOOLS = {
  start: {
    isPointed: true,
    outline: (gesture) => ({
      cells: startNear(gesture.scenario, lastSpace(gesture), gesture.pack).map(cellOf),
    }),
    apply(gesture) {
      const start = startNear(gesture.scenario, lastSpace(gesture), gesture.pack);
      return start.length === 0 ? null : { scenario: { ...gesture.scenario, start }, selection: null };
    },
  },
  monster: pointed((gesture) => ({ list: 'monsters', value: monsterOf(gesture) })),
  boss: pointed((gesture) => {
    const { scenario, id } = withNewBoss(gesture.scenario, gesture.language);
    return {
      list: 'monsters',
      value: { ...monsterOf(gesture), master: true, minHeroes: 2, boss: id },
      scenario,
    };
  }),
  treasure: pointed(treasureOf),
  trap: placer((gesture) => ({ list: 'traps', value: trapOf(gesture) })),
  ambush: pointed((gesture) => {
    const { monster, master } = gesture.kit;
    return { list: 'traps', value: { kind: 'ambush', at: lastSpace(gesture), monster, master } };
  }),
  boulder: pointed((gesture) => ({
    list: 'boulders',
    value: { at: lastSpace(gesture), heading: headingOf(gesture), waits: false },
  })),
  ramp: pointed((gesture) => ({
    list: 'ramps',
    value: { at: lastSpace(gesture), heading: headingOf(gesture) },
  })),
  lever: pointed((gesture) => {
    const { levers } = gesture.scenario;
    const name = freshName(LEVER, gesture.language, levers);
    return {
      list: 'levers',
      value: { id: uniqueId('lever'), name, icon: 'lever', at: lastSpace(gesture) },
    };
  }),
  object: pointed((gesture) => {
    const name = freshName(phrases.object, gesture.language, objectsOf(gesture.scenario));
    const sheet = { icon: 'star-altar', life: 8, armour: 2 };
    return { list: 'objects', value: { id: uniqueId('object'), name, ...sheet, at: lastSpace(gesture) } };
  }),
  escort: pointed((gesture) => {
    const { escorts } = gesture.scenario;
    const named = {
      id: uniqueId('escort'),
      name: freshName(CAPTIVE, gesture.language, escorts),
    };
    const sheet = { icon: 'prisoner', life: 8, armour: 1, speed: 4, captive: true };
    return { list: 'escorts', value: { ...named, ...sheet, at: lastSpace(gesture) } };
  }),
  region: placer((gesture) => {
    const id = freshRegionId(gesture.scenario, textIn(REGION, gesture.language));
    return { list: 'regions', value: { id, ...draggedRectangle(gesture) } };
  }),
  stairs: {
    outline: (gesture) => ({ cells: [firstSpace(gesture), lastSpace(gesture)].map(cellOf) }),
    apply(gesture) {
      const { scenario } = gesture;
      const [from, to] = [firstSpace(gesture), lastSpace(gesture)];
      if (isClick(gesture) || ![from, to].every((end) => planOf(scenario).tileAt(cellOf(end)))) return null;
      return { scenario: { ...scenario, stairs: [...scenario.stairs, { from, to }] }, selection: null };
    },
  },
  decor: {
    outline: (gesture) => ({ cells: floorAmong(gesture.scenario, brushedCells(gesture)) }),
    apply(gesture) {
      const { scenario, kit } = gesture;
      const cells = floorAmong(scenario, brushedCells(gesture));
      const brushed = new Set(cells);
      // A path runs under other scenery.
      const isReplaced = ({ at, kind }: Scenario['decor'][number]): boolean =>
        brushed.has(cellOf(at)) && (kind === 'path') === (kit.decor === 'path');
      const added = cells.map((cell) => ({ kind: kit.decor, at: pointOf(cell) }));
      const decor = [...scenario.decor.filter((each) => !isReplaced(each)), ...added];
      return cells.length === 0 ? null : { scenario: { ...scenario, decor }, selection: null };
    },
  },
} satisfies Record<string, Tool>;
