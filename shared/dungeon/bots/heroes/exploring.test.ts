// biome-ignore-all lint/suspicious/noThenProperty: a trigger's list of actions
import { describe, expect, test } from 'vitest';
import { distance, xOf, yOf } from '../../../grid/cell.ts';
import { hall } from '../../testing/table.ts';
import { BotTable, goal } from '../testing/bot-table.ts';

const party = { mordrog: { at: [0, 0], items: ['axe'] }, silhouette: { at: [0, 1], items: ['crossbow'] } };
const TWO_ROOMS = ['aaaaaabbbb', 'aaaaaabbbb'];
const DOOR = { id: 'gate', from: [6, 0], to: [6, 2] };
const REACH_B = [goal('reach', { tile: 'b' })];
const KEYS = [{ id: 'iron', name: { en: 'Iron' }, colour: '#888888' }];
const quest = (sketch) => new BotTable({ party, floor: TWO_ROOMS, objectives: REACH_B, ...sketch });
const zones = (...rows) =>
  rows.flatMap((row) => new Array(6).fill([...row].map((zone) => zone.repeat(6)).join('')));

describe('the heroes find the way', () => {
  test('through a door, which they open with both of them yet to play', () => {
    const table = quest({ doors: [DOOR] });
    table.until(() => table.state.doors[0].open);
    expect(table.state.heroes.map(({ done }) => done)).toEqual([false, false]);
    expect(table.toTheEnd()).toBe('heroes');
  });

  test('round a corner, and up stairs', () => {
    const floor = ['aaaa...bb', 'aaaa...bb', '...c.....', '...cdd...'];
    expect(quest({ floor, stairs: [{ from: [5, 3], to: [7, 0] }] }).toTheEnd()).toBe('heroes');
  });

  test('to the key first, when the door is locked', () => {
    const table = quest({
      floor: [...TWO_ROOMS, 'c', 'c', 'cddddd'],
      doors: [{ ...DOOR, key: 'iron' }],
      keys: KEYS,
      treasure: [{ kind: 'key', key: 'iron', at: [5, 4] }],
    });
    expect(table.toTheEnd()).toBe('heroes');
  });

  test('by a lever that opens a door with no key', () => {
    const table = quest({
      doors: [{ ...DOOR, key: 'iron' }],
      keys: KEYS,
      levers: [{ id: 'winch', name: { en: 'Winch' }, at: [3, 0] }],
      triggers: [{ when: 'leverPulled', then: [{ kind: 'openDoor', door: 'gate' }] }],
    });
    expect(table.toTheEnd()).toBe('heroes');
  });

  test('V4.3 by searching the walls, when the only way on is secret', () => {
    const table = quest({
      floor: [`${'a'.repeat(20)}bb`, `${'a'.repeat(20)}bb`],
      walls: [{ from: [20, 1], to: [20, 2] }],
      doors: [{ from: [20, 0], to: [20, 1], kind: 'secret' }],
    });
    expect(table.toTheEnd()).toBe('heroes');
  });

  test('V8.3 from zone to zone outdoors, taking the gold on a zone’s edge', () => {
    const table = quest({
      outdoor: true,
      floor: zones('ac', 'db'),
      treasure: [{ kind: 'gold', at: [5, 1] }],
    });
    expect(table.toTheEnd()).toBe('heroes');
    expect(table.state.treasure).toEqual([]);
  });

  test.each([
    ['V6.18', { solidFriends: true }],
    ['V6.19', { engagement: true }],
  ])('%s down a corridor one space wide, past a monster', (_, options) => {
    const table = quest({
      floor: ['aaaaaaaaabbb', 'a'],
      options,
      monsters: [{ kind: 'kobold', at: [6, 0] }],
      treasure: [{ kind: 'gold', at: [3, 0] }],
    });
    expect(table.toTheEnd()).toBe('heroes');
  });

  test('V2.3 though wanderers never stop coming', () => {
    const table = quest({
      floor: hall(40, 2).map((row) => `${row}bb`),
      wanderers: [{ kind: 'kobold' }],
      triggers: [{ when: 'overlordTurnStarted', repeat: true, then: [{ kind: 'threat', by: 6 }] }],
    });
    expect(table.toTheEnd()).toBe('heroes');
    expect(table.logged('log.wanderer').length).toBeGreaterThan(2);
  });
});

describe('on the way', () => {
  test.each([
    [2, true],
    [73, false],
  ])('in round %i, they turn back for a monster behind them: %s', (round, turnsBack) => {
    const table = quest({
      floor: hall(40, 2).map((row) => `${row}b`),
      party: { mordrog: { at: [9, 0], items: ['axe'] }, trenloe: { at: [9, 1], items: ['axe'] } },
      monsters: [{ kind: 'kobold', at: [5, 0] }],
    });
    table.state.round = round;
    table.until(() => table.state.phase === 'overlord', round);
    expect(table.ofType('attack').length > 0).toBe(turnsBack);
  });

  test('they take gold and open a chest', () => {
    const table = quest({
      doors: [DOOR],
      treasure: [
        { kind: 'gold', at: [2, 0] },
        { kind: 'chest', at: [4, 1] },
      ],
    });
    expect(table.toTheEnd()).toBe('heroes');
    expect(table.state.treasure).toEqual([]);
  });

  test('V4.2 the faster hero searches for traps while the slower catches up', () => {
    const table = quest({ floor: hall(30, 3).map((row) => `${row}b`) }).rounds(4);
    expect(table.ofType('order')).toContainEqual(
      expect.objectContaining({ order: 'searchTraps', by: 'silhouette' }),
    );
  });

  test('a tired hero rests', () => {
    const table = quest({ floor: hall(30, 3).map((row) => `${row}b`) });
    table.hero('silhouette').fatigue = 0;
    expect(table.rounds(3).hero('silhouette').fatigue).toBe(5);
  });

  test('V5.4 they go round lava, and through it only when there is no other way', () => {
    const floor = hall(9, 4).map((row) => `${row}bb`);
    const round = quest({ floor, terrain: ['...^^^', '...^^^', '...^^^'] });
    expect(round.toTheEnd()).toBe('heroes');
    expect(round.logged('log.wounded')).toEqual([]);
    expect(quest({ floor, terrain: new Array(4).fill('...^^') }).toTheEnd()).toBe('heroes');
  });

  test('V5.3 they stop on no trap that they know of', () => {
    const traps = [3, 4, 5, 6].map((x) => ({ kind: 'spikedPit', at: [x, 0] }));
    const table = quest({ floor: hall(12, 2).map((row) => `${row}b`), traps });
    table.state.traps = table.state.traps.map((trap) => ({ ...trap, detected: true }));
    expect(table.toTheEnd()).toBe('heroes');
    expect(table.logged('log.wounded')).toEqual([]);
  });

  test('V5.5 they step out of a boulder’s way', () => {
    const table = quest({
      floor: hall(14, 3).map((row) => `${row}b`),
      boulders: [{ at: [6, 0], heading: 'west' }],
    });
    table.rounds(5);
    expect(table.state.heroes.map(({ life }) => life)).toEqual([16, 12]);
  });
});

describe('escorts', () => {
  const scribe = { id: 'scribe', name: { en: 'Scribe' }, icon: 'quill', life: 8 };

  test('a captive is freed, and walked home', () => {
    const table = quest({
      doors: [DOOR],
      escorts: [{ ...scribe, at: [9, 0], speed: 3 }],
      objectives: [goal('escort', { escort: 'scribe', tile: 'a' })],
    });
    expect(table.toTheEnd()).toBe('heroes');
  });

  test('in a siege they stay by what they defend, and open no door', () => {
    const table = quest({
      doors: [DOOR],
      escorts: [{ ...scribe, at: [2, 0], speed: 0, captive: false }],
      objectives: [goal('holdOut', { timer: 'dawn' })],
      triggers: [
        { when: 'gameStarted', then: [{ kind: 'timer', timer: 'dawn', rounds: 6, label: { en: 'Dawn' } }] },
      ],
    });
    expect(table.toTheEnd()).toBe('heroes');
    expect(table.explored).toBe('a');
  });
});

test('late in a game, they still go back for a hero who is held and cannot strike back', () => {
  const table = new BotTable({
    party: { tobin: { at: [0, 0], items: ['crossbow'] }, mordrog: { at: [20, 0], items: ['axe'] } },
    floor: hall(30, 4).map((row) => `${row}b`),
    objectives: REACH_B,
    monsters: [{ kind: 'kobold', at: [2, 0] }],
    options: { engagement: true },
  });
  table.overlordTurn().state.round = 100;
  const before = xOf(table.hero('mordrog').place.cell);
  expect(table.state.holds).toContainEqual(expect.objectContaining({ heldId: 'tobin' }));
  table.until(() => table.state.phase === 'overlord', 100);
  expect(before - xOf(table.hero('mordrog').place.cell)).toBeGreaterThanOrEqual(6);
});

test('V6.18 they go round a friend who is held in a narrow way', () => {
  const table = new BotTable({
    party: { tobin: { at: [2, 0], items: ['crossbow'] }, mordrog: { at: [1, 0], items: ['axe'] } },
    floor: ['aaaaaaab', 'a.....a.', 'a.....a.', 'a.....a.', 'aaaaaaa.'],
    objectives: REACH_B,
    monsters: [{ kind: 'kobold', at: [4, 0] }],
    options: { engagement: true, solidFriends: true },
  });
  const top = yOf(table.hero('mordrog').place.cell);
  table.overlordTurn().rounds(2);
  expect(table.trodden('mordrog').map(yOf)).toContain(top + 4);
});

test('with a clock running out, they leave a fight and run for the way out', () => {
  const firstAction = (rounds) => {
    const table = new BotTable({
      party,
      floor: hall(30, 4).map((row) => `${row}b`),
      objectives: REACH_B,
      monsters: [{ kind: 'ogre', at: [2, 2] }],
      triggers: [
        { when: 'gameStarted', then: [{ kind: 'timer', timer: 'tide', rounds, label: { en: 'Tide' } }] },
      ],
    });
    return table.heroesTurn().logged('log.declares')[0].action;
  };
  expect([firstAction(30), firstAction(6)]).toEqual(['battle', 'run']);
});

test('beside a person, a bot plays only its own hero, and keeps near', () => {
  const table = new BotTable(
    { party, floor: hall(40, 2).map((row) => `${row}b`), objectives: REACH_B },
    'normal',
    ['silhouette'],
  );
  for (let round = 0; round < 3; round++) table.play('mordrog').endTurn().rounds(1);
  expect(new Set(table.sent.map(({ by }) => by))).toEqual(new Set(['silhouette']));
  expect(distance(table.hero('silhouette').place.cell, table.hero('mordrog').place.cell)).toBe(3);
});
