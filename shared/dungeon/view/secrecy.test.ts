import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellAt, cellsAround } from '../../grid/cell.ts';
import { edgesOf } from '../../grid/edge.ts';
import { placeAt } from '../../grid/footprint.ts';
import { withActions } from '../authoring/editor/things.ts';
import { dungeonGame } from '../game.ts';
import { corePack } from '../model/content/core-pack.ts';
import { layoutOf } from '../model/scenario/layout.ts';
import { DEFAULT_OPTIONS } from '../model/setup.ts';
import { readyParty } from '../rules/party.ts';
import { forecastMarch } from '../shortcuts/march/forecast.ts';
import { newMarch } from '../shortcuts/march/order.ts';
import { everyTrigger, questCommand } from '../testing/every-trigger.ts';
import { randomCommand } from '../testing/random-play.ts';
import { randomSource, seededGame, shippedScenarios } from '../testing/shipped.ts';
import { TestTable } from '../testing/table.ts';
import { dangerMapFor } from './danger/danger.ts';
import { rulerFrom, sightFrom } from './danger/measure.ts';

const HEROES_SEATS = ['table', 'heroes'];
const TRAPS = ['caveIn', 'spikedPit', 'blades', 'darts', 'ambush'];
const bytesOf = (state, seat) => JSON.stringify(dungeonGame.view(state, seat));

/** All that pointing and the measuring tools would show, on and round the first hero and for each monster. */
function previewsOf(state, seat) {
  const view = dungeonGame.view(state, seat);
  const [hero] = view.figures;
  const map = dangerMapFor(view, hero);
  const ruler = rulerFrom(view, hero.cells[0], hero);
  const monsters = view.figures.filter(({ side, hidden }) => side === 'overlord' && !hidden);
  return JSON.stringify([
    cellsAround(hero.cells[0], 2).map((cell) => [map.at([cell]), ruler(cell), sightFrom(view, cell, hero)]),
    monsters.slice(0, 2).map((monster) => map.from(monster)),
  ]);
}

function answerOf(state, seat, command) {
  const outcome = dungeonGame.apply(state, seat, command);
  if (!outcome.ok) return JSON.stringify(outcome.refusal);
  return JSON.stringify([dungeonGame.eventsFor(outcome.events, seat), bytesOf(outcome.state, seat)]);
}

/** The same game with all that the heroes have not found taken away, and other things hidden in its place. */
function withOtherSecrets(state, random) {
  const { scenario } = state.setup;
  const layout = layoutOf(scenario);
  const isSeen = (cell) => state.tiles[layout.tileAt(cell).index] === 'explored';
  const isSpecSeen = ({ at }) => isSeen(layout.cellOf(at));
  const keepsDoor = (_, index) => state.doors[index].found;
  const freeCells = layout.tiles
    .flatMap(({ cells }) => cells)
    .filter((cell) => state.traps.every((trap) => !trap.cells.includes(cell)));
  const secretTile = (key, spec, index) =>
    state.tiles[index] === 'explored'
      ? [key, spec]
      : [key, { ...spec, name: { en: 'Elsewhere' }, theme: 'ember', story: { en: 'Other' } }];
  const other = {
    ...scenario,
    notes: { en: 'Other notes' },
    tiles: Object.fromEntries(
      Object.entries(scenario.tiles).map(([key, spec], index) => secretTile(key, spec, index)),
    ),
    doors: scenario.doors.filter(keepsDoor),
    walls: [...scenario.walls, ...scenario.doors.filter((door, index) => !keepsDoor(door, index))],
    monsters: scenario.monsters.filter(isSpecSeen),
    decor: scenario.decor.filter(isSpecSeen),
    ramps: scenario.ramps.filter(isSpecSeen),
    levers: scenario.levers.filter(isSpecSeen),
    objects: scenario.objects?.filter(({ id }) => state.objects?.some((found) => found.id === id)),
    terrain: scenario.terrain.map((line, y) =>
      [...line]
        .map((mark, x) => (layout.tileAt(layout.cellOf([x, y])) && isSpecSeen({ at: [x, y] }) ? mark : '.'))
        .join(''),
    ),
    triggers: [],
    wanderers: [],
  };
  return {
    ...dungeonGame.reseed(state, 99),
    setup: { ...state.setup, scenario: other },
    doors: state.doors.filter(keepsDoor),
    traps: [
      ...freeCells
        .filter(() => random() < 0.1)
        .map((cell) => ({ cells: [cell], kind: TRAPS[cell % TRAPS.length], detected: false, spec: null })),
      ...state.traps.filter(({ detected }) => detected),
    ],
    treasure: state.treasure.filter(({ cell }) => isSeen(cell)),
    rollers: state.rollers.filter(({ cells }) => cells.some(isSeen)),
    deck: [],
    flags: ['other'],
    objectsGone: [],
    reminders: state.reminders?.filter(({ secret }) => !secret),
    featDeck: [],
  };
}

test.each(shippedScenarios)(
  'at no point of a game of $id does a secret change the heroes’ view',
  { timeout: 120_000 },
  (scenario) => {
    fc.assert(
      fc.property(fc.nat(1000), (seed) => {
        const random = randomSource(seed);
        let state = seededGame(scenario, seed);
        for (let step = 0; step < 150 && !state.result; step++) {
          const seat = HEROES_SEATS[step % 2];
          if (step % 3 === 0)
            expect(bytesOf(withOtherSecrets(state, random), seat)).toBe(bytesOf(state, seat));
          if (step % 75 === 74)
            expect(previewsOf(withOtherSecrets(state, random), seat)).toBe(previewsOf(state, seat));
          state = dungeonGame.apply(
            state,
            'table',
            randomCommand(dungeonGame.view(state, 'table'), random),
          ).state;
        }
      }),
      { numRuns: 1, seed: 1, endOnFailure: true },
    );
  },
);

test('at no point of a quest with every kind of trigger does a secret change the heroes’ view', {
  timeout: 120_000,
}, () => {
  const party = readyParty(corePack, 3);
  const setup = {
    scenario: everyTrigger,
    pack: corePack,
    level: 1,
    options: DEFAULT_OPTIONS,
    party,
    traced: true,
  };
  const random = randomSource(1);
  let { state } = dungeonGame.start(setup, 1);
  for (let step = 0; !state.result && state.round < 40; step++) {
    const played = { ...state, trace: undefined };
    const seat = HEROES_SEATS[step % 2];
    expect(bytesOf(withOtherSecrets(played, random), seat)).toBe(bytesOf(played, seat));
    state = dungeonGame.apply(state, 'table', questCommand(state, step)).state;
  }
  expect(state.trace.filter(({ fired }) => fired === 0)).toEqual([]);
});

describe('two dungeons that differ in one secret', () => {
  const PLAIN = {
    floor: ['aaaabb', 'aaaabb', 'aaaabb'],
    walls: [{ from: [4, 0], to: [4, 3] }],
    monsters: [{ kind: 'beastman', at: [3, 2] }],
  };
  const lasting = (action) => withActions({ when: 'always' }, [action]);
  const SECRETS = {
    monster: { monsters: [{ kind: 'skeleton', at: [4, 0] }, ...PLAIN.monsters] },
    chest: { treasure: [{ kind: 'chest', at: [4, 1] }] },
    gold: { treasure: [{ kind: 'gold', at: [4, 1] }] },
    key: {
      treasure: [{ kind: 'key', key: 'red', at: [4, 1] }],
      keys: [{ id: 'red', name: { en: 'Red' }, colour: '#ff0000' }],
    },
    door: { doors: [{ from: [5, 0], to: [5, 3] }] },
    secretDoor: { doors: [{ from: [4, 1], to: [4, 2], kind: 'secret' }] },
    stairs: { stairs: [{ from: [4, 0], to: [5, 2] }] },
    terrain: { terrain: ['....#~', '....o'] },
    decor: { decor: [{ kind: 'brazier', at: [4, 1] }] },
    trap: { traps: [{ kind: 'caveIn', at: [4, 1] }] },
    trapUnderfoot: { traps: [{ kind: 'caveIn', at: [3, 0] }] },
    blades: { traps: [{ kind: 'blades', at: [2, 0], to: [3, 0] }] },
    boulder: { boulders: [{ at: [4, 0], heading: 'south' }], ramps: [{ at: [4, 1], heading: 'west' }] },
    lever: { levers: [{ id: 'winch', name: { en: 'Winch' }, at: [4, 1] }] },
    object: {
      objects: [{ id: 'idol', name: { en: 'Idol' }, icon: 'star-altar', at: [4, 1], life: 5, use: {} }],
    },
    portableObject: {
      objects: [{ id: 'lamp', name: { en: 'Lamp' }, icon: 'torch', at: [4, 0], portable: true }],
    },
    secretRule: { triggers: [lasting({ kind: 'remind', text: { en: 'Lie' }, secret: true })] },
    captive: {
      escorts: [{ id: 'clerk', name: { en: 'Clerk' }, icon: 'cowled', at: [4, 1], life: 4, speed: 3 }],
    },
    noRoomAtAll: { floor: ['aaaa', 'aaaa', 'aaaa'], walls: [] },
    greaterMap: { floor: ['aaaabbcccc', 'aaaabbcccc', 'aaaabbcccc', '....dddddd'] },
  };
  const beyond = [cellAt(4, 0), cellAt(4, 1), cellAt(5, 2)];
  const probes = beyond.flatMap((at) => [
    { type: 'move', path: [placeAt(at)] },
    { type: 'attack', target: at, weapon: null },
    { type: 'useObject', object: 0 },
    { type: 'takeObject', object: 0 },
    { type: 'referee.setTile', at, revealed: true },
    { type: 'referee.setTrap', at, kind: null, detected: false },
    { type: 'referee.addMonster', kind: 'beastman', master: false, at },
    ...edgesOf(at).flatMap((door) => [
      { type: 'door', door, open: true },
      { type: 'referee.setDoor', door, to: 'open' },
    ]),
  ]);

  test.each(Object.entries(SECRETS))('a hidden %s changes no view, log, preview or refusal', (_, secret) => {
    const tables = [new TestTable(PLAIN), new TestTable({ ...PLAIN, ...secret })];
    const stages = [
      () => {},
      (table) => table.play('silhouette', 'advance').walk([1, 1], [2, 1], [3, 1]),
      (table) => table.toOverlord(),
    ];
    for (const stage of stages) {
      tables.forEach(stage);
      const [plain, other] = tables.map(({ state, events }) =>
        HEROES_SEATS.map((seat) => [
          bytesOf(state, seat),
          previewsOf(state, seat),
          events,
          probes.map((probe) => answerOf(state, seat, probe)),
        ]),
      );
      expect(other).toEqual(plain);
    }
    // The overlord's own previews leave secrets out too, so a hero who glimpses one learns nothing.
    expect(previewsOf(tables[1].state, 'overlord')).toBe(previewsOf(tables[0].state, 'heroes'));
    expect(bytesOf(tables[1].state, 'overlord')).not.toBe(bytesOf(tables[0].state, 'overlord'));
  });

  describe.each(Object.entries(SECRETS))('with a hidden %s', (_, secret) => {
    const pairOf = (plain, other) => [new TestTable(plain), new TestTable({ ...plain, ...other })];

    test('a march is foretold, refused and ordered alike', () => {
      const monsters = secret.monsters?.slice(0, 1) ?? [];
      const [plain, other] = pairOf({ ...PLAIN, monsters: [] }, { ...secret, monsters }).map((table) => {
        const view = table.view('heroes');
        const forecasts = [cellAt(3, 0), cellAt(3, 2), ...beyond].flatMap((to) =>
          [false, true].map((searching) => {
            const march = newMarch(view, to, searching);
            return march && forecastMarch(view, march);
          }),
        );
        const orders = [cellAt(1, 2), ...beyond].map((to) =>
          answerOf(table.state, 'heroes', { type: 'march', to }),
        );
        return { forecasts, orders };
      });
      expect(plain.forecasts.filter(Boolean)).toHaveLength(4);
      expect(other).toEqual(plain);
    });

    test('the shared screen’s monsters are suggested, planned and played alike', () => {
      const figureIds = ['m#1'];
      const commands = [
        { type: 'playMonsters' },
        { type: 'planMonsters', figureIds, targetId: 'mordrog' },
        ...[cellAt(3, 0), ...beyond].map((to) => ({ type: 'planMonsters', figureIds, to })),
      ];
      const [plain, other] = pairOf(PLAIN, secret).map((table) => [
        table.toOverlord().view().suggestions,
        commands.map((command) => answerOf(table.state, 'table', command)),
      ]);
      expect(plain[0]).toHaveLength(1);
      expect(other).toEqual(plain);
    });
  });

  test('floor to the north and west of the start does not shift the heroes’ coordinates', () => {
    const party = { mordrog: { at: [2, 1] }, silhouette: { at: [2, 2] } };
    const shifted = new TestTable({ floor: ['b', '..aaaa', '..aaaa'], party });
    expect(bytesOf(shifted.state, 'heroes')).toBe(
      bytesOf(new TestTable({ floor: ['aaaa', 'aaaa'] }).state, 'heroes'),
    );
  });
});
