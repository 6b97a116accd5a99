import { expect, test } from 'vitest';
import { TestTable } from '../../../shared/dungeon/testing/table.ts';
import { statusOf } from './status.ts';

test('the plate of a hero whom a wanderer has interrupted says so', () => {
  const table = new TestTable({ wanderers: [{ kind: 'skeleton' }] }).play('mordrog', 'run');
  const view = table.do({ type: 'referee.setThreat', value: 12 }).view();
  const heroes = view.figures.filter(({ side }) => side === 'heroes');
  expect(heroes.map((hero) => statusOf(view, hero).en)).toEqual(['Interrupted', 'Yet to play']);
});
