import { describe, expect, test } from 'vitest';
import { duel, hall } from '../testing/table.ts';

const text = (en) => ({ en });
const objective = (goal) => [{ text: text('Goal'), goal }];
// biome-ignore lint/suspicious/noThenProperty: the format's own word
const trigger = (when, of, ...actions) => ({ when, of, then: actions });
const empty = (more) => duel('mordrog', [], {}, { monsters: [], ...more });

test('B7.1 a lever is pulled once, from the next space, for 2 movement, and opens a locked door', () => {
  const table = empty({
    levers: [{ id: 'winch', name: text('Winch'), at: [2, 0] }],
    keys: [{ id: 'none', name: text('None'), colour: '#ffffff' }],
    doors: [{ id: 'gate', from: [5, 0], to: [5, 1], key: 'none' }],
    triggers: [trigger('leverPulled', 'winch', { kind: 'openDoor', door: 'gate' })],
  }).play('mordrog', 'run');
  const pull = { type: 'lever', at: table.cell(2, 0) };
  expect(table.refusal(pull)).toBe('refuse.leverTooFar');
  table.walk([1, 0]).do(pull);
  expect([table.state.doors[0].open, table.view().turn.movement, table.refusal(pull)]).toEqual([
    true,
    3,
    'refuse.noLever',
  ]);
});

test('a timer counts its rounds down in view, and holding out until its end wins', () => {
  const table = empty({
    triggers: [
      trigger('gameStarted', undefined, { kind: 'timer', timer: 'dawn', rounds: 3, label: text('Dawn') }),
    ],
    objectives: objective({ kind: 'holdOut', timer: 'dawn' }),
  });
  const left = [1, 2, 3].map(() => {
    const [{ rounds }] = table.view().timers;
    table.nextRound();
    return rounds;
  });
  expect([left, table.state.result.winner]).toEqual([[3, 2, 1], 'heroes']);
});

test('entering a region lays terrain, starts a boulder, and spawns for the size of the party', () => {
  const spawn = (minHeroes) => ({ kind: 'spawn', monster: 'kobold', at: [9, 7], minHeroes });
  const table = empty({
    regions: [
      { id: 'mark', at: [2, 0], to: [3, 0] },
      { id: 'pool', at: [0, 7], to: [0, 7] },
    ],
    boulders: [{ id: 'stone', at: [6, 3], heading: 'east', waits: true }],
    triggers: [
      trigger(
        'regionEntered',
        'mark',
        { kind: 'terrain', region: 'pool', terrain: 'water' },
        { kind: 'start', hazard: 'stone' },
        spawn(2),
        spawn(3),
      ),
    ],
  })
    .nextRound()
    .play('mordrog', 'run')
    .walk([1, 0]);
  expect(table.view().map.rollers[0].moving).toBe(false);
  table.walk([2, 0]);
  expect([table.view().map.rollers[0].moving, table.state.monsters.length]).toEqual([true, 1]);
  expect(table.pointOf('kirga')).not.toEqual([0, 7]);
});

describe('escorts', () => {
  const rescue = (more = {}) =>
    empty({
      floor: hall(6, 8).map((row) => `${row}bb`),
      escorts: [{ id: 'clerk', name: text('Clerk'), icon: 'cowled', at: [3, 0], life: 2, speed: 3 }],
      objectives: objective({ kind: 'escort', escort: 'clerk', tile: 'b' }),
      triggers: [trigger('escortFell', 'clerk', { kind: 'end', winner: 'overlord' })],
      ...more,
    }).play('mordrog', 'run');

  test('B7.1 a captive joins when a hero comes next to it, only moves, and wins the game by arriving', () => {
    const table = rescue().walk([1, 0]);
    expect(table.state.escorts).toEqual([]);
    table.walk([2, 0]).endTurn().play('e#clerk');
    expect([table.view().turn, table.view().threat.income]).toMatchObject([{ movement: 3, attacks: 0 }, 3]);
    expect(table.walk([4, 0], [5, 0], [6, 0]).state.result.winner).toBe('heroes');
  });

  test('B7.1 monsters can strike an escort down', () => {
    const table = rescue({ monsters: [{ kind: 'beastman', at: [4, 0] }] }).walk([1, 0], [2, 0]);
    expect(table.suffer('e#clerk', '2/2 3/0').state.result.winner).toBe('overlord');
  });
});
