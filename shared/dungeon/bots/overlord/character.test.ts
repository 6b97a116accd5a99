import { describe, expect, test } from 'vitest';
import { distance } from '../../../grid/cell.ts';
import { corePack } from '../../model/content/core-pack.ts';
import { hall } from '../../testing/table.ts';
import { BotTable, goal } from '../testing/bot-table.ts';
import { intentIn } from './intent.ts';
import { musterIn } from './muster.ts';
import { planTurn, SKETCHES_PER_PLAN } from './plan.ts';
import { SKILLS } from './skills.ts';

const party = { mordrog: { at: [0, 0], items: ['axe'] }, silhouette: { at: [0, 4], items: ['crossbow'] } };
const lair = (monsters, strength, sketch = {}) =>
  new BotTable({ floor: hall(30, 8), party, monsters, ...sketch }, strength, []);
const planIn = (view) => planTurn(view, musterIn(view).ready, SKILLS.hard);
const beastmen = (...points) => points.map((at) => ({ kind: 'beastman', at }));
const gapTo = (table, monster, id) => distance(monster.place.cell, table.hero(id).place.cell);
const targets = (table) => table.ofType('attack').map(({ target }) => target);

function beastmenWho(temperament) {
  const monsters = corePack.monsters.map((kind) =>
    kind.id === 'beastman' ? { ...kind, temperament } : kind,
  );
  return { pack: { ...corePack, monsters } };
}

describe('a pack’s temperament', () => {
  test('has a skirmisher strike and step back, where a swarmer stays', () => {
    const gapAfter = (temperament) => {
      const apart = { ...party, silhouette: { at: [29, 7] } };
      const table = lair(beastmen([1, 0]), 'normal', {
        ...beastmenWho(temperament),
        party: apart,
      }).overlordTurn();
      return gapTo(table, table.monster(), 'mordrog');
    };
    expect(gapAfter('skirmish')).toBeGreaterThan(2);
    expect(gapAfter('swarm')).toBeLessThanOrEqual(1);
  });

  test('has a hunter make for the weakest hero, and not the nearest', () => {
    const rowAfter = (temperament) => {
      const apart = { mordrog: { at: [2, 0] }, silhouette: { at: [0, 15] } };
      const table = lair(beastmen([12, 4]), 'normal', {
        ...beastmenWho(temperament),
        floor: hall(14, 16),
        party: apart,
        terrain: ['', '', '', '', '', '#'.repeat(12)],
      });
      table.hero('silhouette').life = 2;
      table.overlordTurn();
      return table.pointOf('m#1')[1];
    };
    expect([rowAfter('hunt') > 5, rowAfter('swarm') > 5]).toEqual([true, false]);
  });

  test('keeps a guard before its boss, where a swarmer runs on', () => {
    const strayed = (temperament) => {
      const monsters = [{ kind: 'golem', at: [27, 3], boss: 'king' }, ...beastmen([22, 3])];
      const bosses = { king: { name: { en: 'King' } } };
      const table = lair(monsters, 'normal', { ...beastmenWho(temperament), bosses }).overlordTurn();
      const [guard, king] = table.state.monsters.toSorted(
        (a, b) => Number(a.boss !== null) - Number(b.boss !== null),
      );
      return distance(guard.place.cell, king.place.cell);
    };
    expect(strayed('guard')).toBeLessThanOrEqual(2);
    expect(strayed('swarm')).toBeGreaterThan(4);
  });
});

describe('the hard overlord', () => {
  test('leaves no monster hiding in a corner, as the classic one does', () => {
    const blowsIn = (strength) => {
      const shooters = {
        mordrog: { at: [0, 0], items: ['crossbow'] },
        silhouette: { at: [1, 0], items: ['crossbow'] },
      };
      const floor = [`${'a'.repeat(12)}`, ...new Array(6).fill(`${'.'.repeat(10)}aa`)];
      const table = lair(beastmen([10, 5], [11, 5]), strength, { floor, party: shooters });
      for (let round = 0; round < 6; round++) table.overlordTurn();
      return new Set(table.ofType('attack').map(({ by }) => by)).size;
    };
    expect([blowsIn('hard'), blowsIn('classic')]).toEqual([2, 0]);
  });

  test('has a monster that is locked in lie in wait, where it would only pace through lava', () => {
    const table = lair(beastmen([9, 1]), 'hard', {
      floor: new Array(3).fill('aaaaabbbbb'),
      party: { mordrog: { at: [0, 0] }, silhouette: { at: [0, 2] } },
      doors: [{ from: [5, 0], to: [5, 3], open: true, key: 'iron' }],
      keys: [{ id: 'iron', name: { en: 'Iron' }, colour: '#888888' }],
      terrain: new Array(3).fill('.....^^'),
    });
    table.do({ type: 'referee.setDoor', door: table.doorId(), to: 'locked' }).overlordTurn().overlordTurn();
    expect(table.ofType('move')).toEqual([]);
  });

  test('has a shooter fire before a fighter steps into its line', () => {
    const corridor = { floor: hall(12, 1), party: { mordrog: { at: [1, 0] }, silhouette: { at: [0, 0] } } };
    const monsters = [...beastmen([5, 0]), { kind: 'sorcerer', at: [7, 0] }];
    const plan = planIn(lair(monsters, 'hard', corridor).toOverlord().view('overlord'));
    expect(plan.sketches.filter(({ target }) => target)).toHaveLength(2);
  });

  test('does not send one monster in alone while three more are a turn behind', () => {
    const ids = ['mordrog', 'hawthorne', 'trenloe', 'steelhorns'];
    const fighters = Object.fromEntries(ids.map((id, y) => [id, { at: [0, y], items: ['axe'] }]));
    const firstBlows = (...points) => {
      const table = lair(beastmen(...points), 'hard', { party: fighters });
      const { kind } = intentIn(table.toOverlord().view('heroes'));
      table.rounds(1);
      while (targets(table).length === 0) table.overlordTurn();
      return { kind, blows: targets(table).length, round: table.state.round - 1 };
    };
    expect(firstBlows([8, 0])).toEqual({ kind: 'approach', blows: 1, round: 2 });
    expect(firstBlows([8, 0], [12, 0], [12, 1], [12, 2])).toEqual({ kind: 'mass', blows: 4, round: 3 });
  });

  test('keeps a lone wanderer out of reach, until the heroes have found their last goal', () => {
    const blowsWith = (more) => {
      const table = lair(beastmen([14, 0]), 'hard', more);
      table.monster().wanderer = true;
      for (let round = 0; round < 4; round++) {
        table.state.threat = 0;
        table.overlordTurn();
      }
      return targets(table).length;
    };
    const exit = {
      regions: [{ id: 'exit', at: [29, 0], to: [29, 7] }],
      objectives: [goal('gather', { region: 'exit' })],
    };
    expect(blowsWith({})).toBe(0);
    expect(blowsWith(exit)).toBeGreaterThan(0);
  });

  test('V2.3 calls the wanderer that would hurt this party most, where Normal calls the sturdiest', () => {
    const called = (strength) => {
      const table = lair([], strength, { wanderers: [{ kind: 'beastman' }, { kind: 'hellHound' }] });
      table.state.threat = 11;
      return table
        .toOverlord()
        .until(() => table.state.monsters.length > 0)
        .monster().kind;
    };
    expect([called('hard'), called('normal')]).toEqual(['hellHound', 'beastman']);
  });

  test('keeps to its budget however many monsters there are, and plans alike from any seat’s view', () => {
    const horde = beastmen(...[...Array(40).keys()].map((n) => [3 + (n % 8), Math.floor(n / 8)]));
    const table = lair(horde, 'hard').toOverlord();
    const [own, heroes] = ['overlord', 'heroes'].map((seat) => planIn(table.view(seat)));
    expect(own.work).toBeGreaterThan(8);
    expect(own.work).toBeLessThanOrEqual(SKETCHES_PER_PLAN);
    expect([heroes.value, heroes.order.map(({ id }) => id)]).toEqual([
      own.value,
      own.order.map(({ id }) => id),
    ]);
  });
});

test('the overlord says whom it is about to finish off, and then goes for that hero', () => {
  const table = lair(beastmen([3, 2], [3, 3]), 'normal');
  table.hero('silhouette').life = 3;
  expect(intentIn(table.toOverlord().view('heroes'))).toEqual({ kind: 'finish', figureId: 'silhouette' });
  expect(targets(table.rounds(1))[0]).toBe(table.cell(0, 4));
});
