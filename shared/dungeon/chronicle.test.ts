import { expect, test } from 'vitest';
import { dungeonGame } from './game.ts';
import { TestTable } from './testing/table.ts';

const linesFor = (table, seat, from) =>
  dungeonGame.eventsFor(table.events.slice(from), seat).filter(({ key }) => key.startsWith('log.'));

const flooding = (region) =>
  new TestTable({
    floor: ['aaaab', 'aaaab'],
    walls: [{ from: [4, 0], to: [4, 2] }],
    regions: [{ id: 'low', ...region }],
    // biome-ignore lint/suspicious/noThenProperty: a trigger names its actions so
    triggers: [{ when: 'actionDeclared', then: [{ kind: 'terrain', region: 'low', terrain: 'water' }] }],
  }).play('mordrog', 'run');

test('a flood has its line, and so has each hero whom it moves', () => {
  const table = flooding({ at: [0, 0], to: [1, 1] });
  expect(table.logged('log.groundChanges')).toEqual([{ terrain: 'water' }]);
  expect(table.logged('log.movedAside')).toHaveLength(2);
  expect([table.pointOf('mordrog')[0], table.pointOf('silhouette')[0]]).toEqual([2, 2]);
});

test('a flood in an unexplored room has none', () => {
  expect(flooding({ at: [4, 0], to: [4, 1] }).logged('log.groundChanges')).toEqual([]);
});

test('V3.9 the heroes read of the traps that the referee sets or removes as far as they can see them', () => {
  const table = new TestTable();
  function set(kind, detected) {
    const from = table.events.length;
    table.do({ type: 'referee.setTrap', at: table.cell(3, 3), kind, detected }, 'overlord');
    return ['heroes', 'overlord'].flatMap((seat) =>
      linesFor(table, seat, from).map(({ key, params }) => params?.trap ?? key),
    );
  }
  expect(set('blades', true)).toEqual(['blades', 'blades']);
  expect(set('caveIn', true)).toEqual(['marker', 'caveIn']);
  expect(set('darts', false)).toEqual(['none', 'darts']);
  expect(set(null, true)).toEqual(['log.referee.hidden', 'none']);
  expect(set('spikedPit', false)).toEqual(['log.referee.hidden', 'spikedPit']);
});
