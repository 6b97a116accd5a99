import { readdirSync, readFileSync } from 'node:fs';
import { icons } from '@iconify-json/game-icons';
import { describe, expect, it } from 'vitest';
import { partySizesOf } from '../shared/dungeon/authoring/scenario/checks/party-sizes.ts';
import { describeProblem, readScenario } from '../shared/dungeon/authoring/scenario/read.ts';
import { summarise } from '../shared/dungeon/authoring/scenario/summary.ts';
import { corePack } from '../shared/dungeon/model/content/core-pack.ts';
import { layoutOf } from '../shared/dungeon/model/scenario/layout.ts';
import type { Scenario } from '../shared/dungeon/model/scenario/schema.ts';

const SUFFIX = '.scenario.json';
const IDS = readdirSync(import.meta.dirname)
  .filter((name) => name.endsWith(SUFFIX))
  .map((name) => name.slice(0, -SUFFIX.length));

/** Warnings fail too, among them the one for an objective that needs a secret passage. */
function cleanScenario(id: string): Scenario {
  const { scenario, problems } = readScenario(readFileSync(new URL(id + SUFFIX, import.meta.url)), corePack);
  if (scenario && problems.length === 0) return scenario;
  throw new Error(problems.map((problem) => describeProblem(problem, 'en')).join('\n'));
}

function objectsIn(value: unknown): object[] {
  return typeof value === 'object' && value !== null
    ? [value, ...Object.values(value).flatMap(objectsIn)]
    : [];
}

describe.each(IDS)('%s', (id) => {
  it('is clean, and named after its id', () => {
    expect(cleanScenario(id).id).toBe(id);
  });

  it('has all its text in both languages', () => {
    expect(objectsIn(cleanScenario(id)).filter((part) => 'en' in part !== 'fr' in part)).toEqual([]);
  });

  it('names only icons that exist', () => {
    const named = objectsIn(cleanScenario(id)).flatMap((part) => ('icon' in part ? String(part.icon) : []));
    expect(named.filter((icon) => !(icon in icons.icons))).toEqual([]);
  });
});

describe('the tutorial', () => {
  it('is small', () => {
    expect(summarise(cleanScenario('tutorial'))).toEqual({
      floorCells: 115,
      tiles: 5,
      doors: 3,
      secretDoors: 2,
      traps: 2,
      monsters: 3,
      chests: 1,
      goldPiles: 1,
      outdoor: false,
    });
  });

  it.each([
    'gameStarted',
    'heroTurnStarted',
    'actionDeclared',
    'heroMoved',
    'tileRevealed',
    'heroAboutToAttack',
    'overlordTurnStarted',
    'orderPlaced',
    'trapFound',
    'trapSprung',
    'secretFound',
    'chestOpened',
  ])('has a hint for %s', (moment) => {
    const triggers = cleanScenario('tutorial').triggers.filter(({ when }) => when === moment);
    expect(triggers.flatMap((trigger) => trigger.then.map(({ kind }) => kind))).toContain('hint');
  });
});

describe('The Drowned Bell', () => {
  it('has all that an evening needs', () => {
    const scenario = cleanScenario('drowned-bell');
    const { tiles, terrain, stairs } = layoutOf(scenario);
    expect(summarise(scenario)).toMatchObject({ tiles: 16, goldPiles: 3, chests: 2 });
    expect(tiles.filter(({ spec }) => spec.secret)).toHaveLength(2);
    expect(tiles.filter(({ spec }) => !spec.story)).toEqual([]);
    expect(new Set(terrain.values())).toEqual(new Set(['rubble', 'water', 'pit']));
    expect(new Set(scenario.traps.map(({ kind }) => kind))).toEqual(new Set(['spikedPit', 'caveIn']));
    expect(stairs.size).toBe(2);
    expect(scenario.doors.filter(({ key }) => key)).toHaveLength(1);
    expect(Object.values(scenario.bosses).filter(({ final }) => final)).toHaveLength(1);
  });

  it.each([
    [2, 10],
    [3, 13],
    [4, 17],
  ])('meets %i heroes with %i monsters', (heroes, count) => {
    const { monsters } = cleanScenario('drowned-bell');
    expect(monsters.filter((monster) => partySizesOf(monster).includes(heroes))).toHaveLength(count);
  });
});
