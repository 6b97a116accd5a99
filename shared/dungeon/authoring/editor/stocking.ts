import { formatText } from '../../../core/format.ts';
import { type Language, languageRead, type Phrase } from '../../../core/text.ts';
import { type Cell, xOf, yOf } from '../../../grid/cell.ts';
import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/authoring/editor-stocking.ts';
import * as fr from '../../../locales/fr/authoring/editor-stocking.ts';
import type { BossSpec, Scenario } from '../../model/scenario/schema.ts';
import type { Point } from '../../model/scenario/vocabulary.ts';
import { MAX_HEROES } from '../../rules/party.ts';
import { inLanguage } from './draft.ts';
import { cellOf, pointOf, rectangleOfCells } from './layers.ts';
import { freshName, uniqueId } from './names.ts';
import { planOf } from './plan.ts';
import { type Bestiary, type ThingRef, thingsIn } from './things.ts';

const phrases = catalogue({ en, fr });

const KEYS: { name: Phrase; colour: string }[] = [
  { name: phrases.keys.red, colour: '#e2574c' },
  { name: phrases.keys.blue, colour: '#5b93ea' },
  { name: phrases.keys.yellow, colour: '#f0d04e' },
  { name: phrases.keys.green, colour: '#58b972' },
];
const KEY: Phrase = phrases.key;
const BOSS: Phrase = phrases.boss;
export const SLAY: Phrase = phrases.slay;
const SPARE_KEY_COLOUR = '#c3cad6';
const BOSS_LIFE_PER_HERO = 4;

type Key = Scenario['keys'][number];

function freshLook({ keys }: Scenario, language: Language): Omit<Key, 'id'> {
  const look = KEYS.find(({ colour }) => !keys.some((key) => key.colour === colour));
  const name = look ? inLanguage(look.name, language) : freshName(KEY, language, keys);
  return { name, colour: look?.colour ?? SPARE_KEY_COLOUR };
}

/** A key from another draft must not pass for one of this draft's. */
export function withOwnLook(key: Key, scenario: Scenario): Key {
  const language = languageRead(key.name, 'en');
  const hasTwin = scenario.keys.some(
    ({ name, colour }) => colour === key.colour && name[language] === key.name[language],
  );
  return hasTwin ? { ...key, ...freshLook(scenario, language) } : key;
}

export function withNewKey(scenario: Scenario, language: Language): { scenario: Scenario; id: string } {
  const id = uniqueId('key');
  return {
    id,
    scenario: { ...scenario, keys: [...scenario.keys, { id, ...freshLook(scenario, language) }] },
  };
}

/** A key that some door waits for, or else a new one. */
export function withKeyToPlace(scenario: Scenario, language: Language): { scenario: Scenario; id: string } {
  const isPlaced = (id: string): boolean =>
    scenario.treasure.some((found) => found.kind === 'key' && found.key === id);
  const waiting = scenario.keys.find(({ id }) => !isPlaced(id));
  return waiting ? { scenario, id: waiting.id } : withNewKey(scenario, language);
}

const slayText = ({ name }: BossSpec, language: Language): string => formatText(SLAY, language, { name });

/** The first boss is the final one, and slaying it is the objective of a draft that has none. */
export function withNewBoss(scenario: Scenario, language: Language): { scenario: Scenario; id: string } {
  const id = uniqueId('boss');
  const others = Object.values(scenario.bosses);
  const boss: BossSpec = {
    name: freshName(BOSS, language, others),
    final: others.length === 0,
    extraLife: 0,
    extraLifePerHero: BOSS_LIFE_PER_HERO,
    extraArmour: 0,
    abilities: {},
  };
  const slay = { text: { [language]: slayText(boss, language) }, goal: { kind: 'slay', boss: id } as const };
  const objectives = scenario.objectives.length > 0 ? scenario.objectives : [slay];
  return { id, scenario: { ...scenario, bosses: { ...scenario.bosses, [id]: boss }, objectives } };
}

/** Whether stocking the map would take the place of anything. */
export function hasStock({ monsters, bosses, traps, treasure, wanderers, objectives }: Scenario): boolean {
  const loot = treasure.filter(({ kind }) => kind !== 'key');
  return [monsters, Object.keys(bosses), traps, loot, wanderers, objectives].some((list) => list.length > 0);
}

const LEAVES_ROOM: readonly ThingRef['list'][] = ['start', 'decor', 'regions', 'walls', 'doors', 'triggers'];

/** Four clear spaces as near to a cell as can be, on its own tile first. Fewer if the map has no more. */
export function startNear(scenario: Scenario, at: Point, bestiary: Bestiary): Point[] {
  const plan = planOf(scenario);
  const home = plan.tileAt(cellOf(at));
  const isClear = (cell: Cell): boolean =>
    !plan.terrain.has(cell) &&
    thingsIn(scenario, rectangleOfCells([cell]), bestiary).every(({ list }) => LEAVES_ROOM.includes(list));
  // Leaning to the south-east makes a square of the four.
  const gapTo = (cell: Cell): number => Math.hypot(xOf(cell) - at[0] - 0.4, yOf(cell) - at[1] - 0.4);
  function clearOn(tiles: typeof plan.tiles): Cell[] {
    const clear: Cell[] = [];
    for (const cell of tiles.flatMap(({ cells }) => cells).sort((a, b) => gapTo(a) - gapTo(b))) {
      if (isClear(cell) && clear.push(cell) === MAX_HEROES) break;
    }
    return clear;
  }
  const own = home ? clearOn([home]) : [];
  const others = own.length < MAX_HEROES ? clearOn(plan.tiles.filter((tile) => tile !== home)) : [];
  return [...own, ...others].slice(0, MAX_HEROES).map(pointOf);
}
