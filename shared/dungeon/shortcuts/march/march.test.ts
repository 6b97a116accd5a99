// biome-ignore-all lint/suspicious/noThenProperty: a trigger's list of actions
import { describe, expect, test } from 'vitest';
import { BotTable } from '../../bots/testing/bot-table.ts';
import { dungeonGame } from '../../game.ts';
import { hall, TestTable } from '../../testing/table.ts';
import { replayed } from '../testing/replay.ts';
import { forecastMarch } from './forecast.ts';
import { newMarch } from './order.ts';

/** Mordrog runs 6 a round and Silhouette 10. Against the two, the overlord gains 2 threat a round. */
const party = { mordrog: { at: [0, 0] }, silhouette: { at: [0, 1] } };
const gallery = (more = {}) =>
  new TestTable({ floor: hall(40, 2), party, options: { physicalDice: false }, ...more });
const twoRooms = (more = {}) =>
  gallery({
    floor: hall(14, 2).map((row) => `${row}bbbb`),
    doors: [{ from: [14, 0], to: [14, 2] }],
    ...more,
  });

const marchTo = (table, x, y, more = {}) => ({ type: 'march', to: table.cell(x, y), ...more });
const march = (table, x, y, more = {}) => table.do(marchTo(table, x, y, more));
const forecast = (table, x, y, searching = false) =>
  forecastMarch(table.view(), newMarch(table.view(), table.cell(x, y), searching));
const columnsOf = (table) => table.state.heroes.map(({ id }) => table.pointOf(id)[0]);
const stopOf = (table) => table.view().march.stopped;
const text = { en: 'Hark' };

describe('a march', () => {
  test('takes the rounds and the threat that it foretold, and is nothing but ordinary commands', () => {
    const table = gallery();
    const { income } = table.view().threat;
    expect(forecast(table, 18, 0)).toMatchObject({ rounds: 3, threat: 3 * income, end: 'arrived' });
    const { state } = replayed(table.state, 'table', marchTo(table, 18, 0));
    march(table, 18, 0);
    expect(table.state).toMatchObject({ round: 4, phase: 'heroes', threat: 3 * income, turn: null });
    expect([stopOf(table), columnsOf(table)]).toEqual(['arrived', [17, 18]]);
    expect({ ...table.state, march: undefined }).toEqual(state);
    expect(table.logged('log.buysMovement')).toEqual([]);
  });

  test('keeps the party together, with the foremost moving first', () => {
    const table = gallery({ party: { mordrog: { at: [0, 0] }, silhouette: { at: [2, 1] } } });
    const { commands } = replayed(table.state, 'table', marchTo(table, 30, 0));
    const [quick, slow] = commands.filter(({ type }) => type === 'move').map(({ path }) => path.length);
    expect([commands[0].figureId, 2 + quick, slow]).toEqual(['silhouette', 10, 6]);
  });

  test('files through a corridor where friends block the way', () => {
    const party = { mordrog: { at: [2, 0] }, silhouette: { at: [1, 0] }, kirga: { at: [0, 0] } };
    const table = march(gallery({ floor: hall(20, 1), party, options: { solidFriends: true } }), 14, 0);
    expect([stopOf(table), columnsOf(table), table.state.round]).toEqual(['arrived', [14, 13, 12], 3]);
  });

  test('uses what is left of a turn that has begun', () => {
    const table = gallery().play('mordrog', 'run').walk([1, 0]);
    expect(columnsOf(march(table, 6, 0))[0]).toBe(6);
    expect(table.state.round).toBe(2);
  });

  test('goes round lava and known traps, and is refused where there is no safe way', () => {
    const table = gallery({ terrain: ['...^'], traps: [{ kind: 'spikedPit', at: [6, 1] }] });
    table.state.traps = table.state.traps.map((trap) => ({ ...trap, detected: true }));
    march(table, 10, 0);
    expect([stopOf(table), table.state.traps.length, table.logged('log.lava')]).toEqual(['arrived', 1, []]);
    const moat = gallery({ terrain: ['...~', '...~'] });
    expect(moat.refusal(marchTo(moat, 10, 0))).toBe('refuse.noSafeWay');
  });

  test('opens the door that it is sent to, and leaves the others their turns', () => {
    const table = twoRooms();
    expect(forecast(table, 14, 0)).toMatchObject({ rounds: 1, end: 'arrived' });
    march(table, 14, 0);
    expect([table.explored, stopOf(table), table.state.round]).toEqual(['ab', 'arrived', 2]);
    expect([table.state.turn.figureId, table.hero('mordrog').done]).toEqual(['silhouette', false]);
  });

  test('sends first the one who can open the door this round', () => {
    const table = march(twoRooms({ party: { mordrog: { at: [7, 0] }, silhouette: { at: [6, 1] } } }), 14, 0);
    expect([table.explored, table.state.round, table.hero('mordrog').done]).toEqual(['ab', 1, false]);
  });

  test('opens a locked door only with its key', () => {
    const keys = [{ id: 'red', name: text, colour: '#ff0000' }];
    const doors = [{ from: [14, 0], to: [14, 2], key: 'red' }];
    const table = twoRooms({ keys, doors, treasure: [{ kind: 'key', key: 'red', at: [3, 0] }] });
    expect(table.refusal(marchTo(table, 14, 0))).toBe('refuse.noSafeWay');
    expect(march(table, 3, 0).state.keys).toEqual(['red']);
    expect(march(table, 14, 0).explored).toBe('ab');
  });

  test('does not count on a door that is barred', () => {
    const table = twoRooms({ doors: [{ id: 'gate', from: [14, 0], to: [14, 2], barred: true }] });
    expect(table.refusal(marchTo(table, 14, 0))).toBe('refuse.noSafeWay');
  });

  test('opens the chest that it is sent to', () => {
    const table = march(gallery({ treasure: [{ kind: 'chest', at: [13, 0] }] }), 13, 0);
    expect(table.logged('log.chest')).toHaveLength(1);
  });

  test('V8.3 outdoors, it reveals the zone that it is sent to', () => {
    const table = gallery({ outdoor: true, floor: hall(6, 6).map((row) => `${row}bbbbbb`) });
    expect([march(table, 6, 2).explored, stopOf(table)]).toEqual(['ab', 'arrived']);
  });

  test('is refused with an enemy within 8 steps, but not with one behind a wall', () => {
    const near = gallery({ monsters: [{ kind: 'beastman', at: [8, 0] }] });
    expect(near.refusal(marchTo(near, 2, 0))).toBe('refuse.enemyNear');
    const walled = gallery({
      floor: hall(40, 3),
      walls: [{ from: [0, 2], to: [30, 2] }],
      monsters: [{ kind: 'beastman', at: [1, 2] }],
    });
    expect(walled.refusal(marchTo(walled, 2, 0))).toBeNull();
  });
});

describe('a march stops', () => {
  const when = (moment, action, more = {}) => ({ triggers: [{ when: moment, then: [action], ...more }] });
  const inRound2 = { if: [{ kind: 'round', atLeast: 2 }] };
  const pits = [0, 1].map((y) => ({ kind: 'spikedPit', at: [12, y] }));
  const closet = {
    floor: [...hall(40, 2), `${'.'.repeat(12)}b`, `${'.'.repeat(12)}b`],
    walls: [
      { from: [11, 1], to: [11, 2] },
      { from: [8, 1], to: [12, 1] },
    ],
  };

  test.each([
    ['reveal', closet, 2],
    ['trap', { traps: pits }, 2],
    ['story', when('roundStarted', { kind: 'story', text }, inRound2), 2],
    ['timer', when('roundStarted', { kind: 'timer', timer: 't', rounds: 9, label: text }, inRound2), 2],
    ['timer', when('gameStarted', { kind: 'timer', timer: 't', rounds: 3, label: text }), 3],
    ['enemy', when('roundStarted', { kind: 'spawn', monster: 'beastman', at: [39, 0] }, inRound2), 2],
  ])('for a %s', (reason, sketch, round) => {
    const table = march(gallery(sketch), 36, 0);
    expect([stopOf(table), table.state.round]).toEqual([reason, round]);
    expect(table.logged('log.marchStops')).toEqual([{ reason }]);
  });

  test('V2.3 for a wanderer, and stays stopped once that has played', () => {
    const table = gallery({ wanderers: [{ kind: 'skeleton' }] });
    table.state.threat = 11;
    expect([stopOf(march(table, 36, 0)), table.state.round]).toEqual(['wanderer', 1]);
    expect(table.do({ type: 'endOverlordTurn' }).state).toMatchObject({ round: 2, turn: null });
  });

  test('not for a timer that the heroes do not know of', () => {
    const table = march(gallery(when('gameStarted', { kind: 'timer', timer: 't', rounds: 2 })), 30, 0);
    expect(stopOf(table)).toBe('arrived');
  });

  test('and is forgotten once a hero is played by hand', () => {
    const table = march(gallery(when('roundStarted', { kind: 'story', text }, inRound2)), 36, 0);
    expect(table.play('mordrog').view().march).toBeUndefined();
  });
});

describe('searching on the way', () => {
  test('V4.2 finds a trap before anyone steps on it', () => {
    const traps = [0, 1].map((y) => ({ kind: 'spikedPit', at: [2, y] }));
    const table = march(gallery({ traps }), 20, 0, { searching: true });
    expect([stopOf(table), columnsOf(table)]).toEqual(['found', [0, 0]]);
    expect(table.state.traps.map(({ detected }) => detected)).toEqual([true, true]);
  });

  test('V4.3 finds a secret door beside the way', () => {
    const floor = [...hall(40, 2), `${'.'.repeat(12)}b`];
    const doors = [{ from: [12, 2], to: [13, 2], kind: 'secret' }];
    const table = march(gallery({ floor, doors }), 30, 0, { searching: true });
    expect([stopOf(table), table.state.doors[0].found]).toEqual(['found', true]);
  });

  test('treads only searched ground, and takes the longer time that it foretold', () => {
    const table = gallery();
    const { rounds } = forecast(table, 18, 0, true);
    // One round to search the first stretch, then Mordrog's 3 spaces a round.
    expect(rounds).toBe(7);
    march(table, 18, 0, { searching: true });
    const searched = new Set();
    for (const { key, cue } of table.events) {
      if (cue?.kind === 'search') for (const cell of cue.cells) searched.add(cell);
      if (cue?.kind === 'step') expect(searched, key).toContain(cue.cells[0]);
    }
    expect([stopOf(table), table.state.round]).toEqual(['arrived', 1 + rounds]);
  });
});

describe('with others at the table', () => {
  const farMonster = { floor: hall(60, 2), party, monsters: [{ kind: 'beastman', at: [59, 0] }] };

  test.each(['table', 'guestOverlord'])('it waits for an overlord at the %s seat, then goes on', (seat) => {
    const table = gallery(farMonster);
    table.do(marchTo(table, 12, 0), seat === 'table' ? seat : 'party');
    for (const round of [1, 2]) {
      expect([table.state.round, table.state.phase, stopOf(table)]).toEqual([round, 'overlord', null]);
      table.do({ type: 'playMonsters' }, seat);
    }
    expect([table.state.round, stopOf(table), Math.max(...columnsOf(table))]).toEqual([3, 'arrived', 12]);
  });

  test('the automatic overlord plays between its rounds, until an enemy is near', () => {
    const table = new BotTable(farMonster, 'normal', []);
    march(table, 55, 0).until(() => false);
    const [monster] = table.pointOf('m#1');
    expect([stopOf(table), monster - Math.max(...columnsOf(table)) <= 8]).toEqual(['enemy', true]);
    expect([table.state.round > 3, table.logged('log.attacks')]).toEqual([true, []]);
  });

  test('the heroes may halt it in the overlord’s turn', () => {
    const table = march(gallery(farMonster), 30, 0);
    expect(table.refusal({ type: 'halt' }, 'guestOverlord')).toBe('refuse.notYourSeat');
    table.do({ type: 'halt' }, 'hero:mordrog').do({ type: 'endOverlordTurn' });
    expect([stopOf(table), table.state.round, table.state.turn]).toEqual(['halted', 2, null]);
  });

  test('a phone marches its own hero, and another joins with one command', () => {
    const table = gallery();
    table.do(marchTo(table, 18, 0), 'hero:mordrog');
    expect([columnsOf(table), table.state.round, stopOf(table)]).toEqual([[6, 0], 1, null]);
    table.do(marchTo(table, 18, 0), 'hero:silhouette');
    expect([table.state.round, stopOf(table)]).toEqual([4, 'arrived']);
  });

  test('what it reveals after the overlord’s command is the heroes’ to take back', () => {
    const floor = hall(60, 2).map((row) => `bb${row}`);
    const table = gallery({
      floor,
      party: { mordrog: { at: [14, 0] }, silhouette: { at: [14, 1] } },
      doors: [{ from: [2, 0], to: [2, 2] }],
      monsters: [{ kind: 'beastman', at: [59, 0] }],
    });
    march(table, 1, 0);
    const outcome = dungeonGame.apply(table.state, 'guestOverlord', { type: 'endOverlordTurn' });
    expect(outcome).toMatchObject({ exposed: 'reveal', side: 'heroes' });
  });
});
