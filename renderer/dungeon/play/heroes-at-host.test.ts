import { expect, test } from 'vitest';
import { TestTable } from '../../../shared/dungeon/testing/table.ts';
import { heroesWithoutPhone, waitsForOneOf } from './heroes-at-host.ts';

const phone = (roles, connected = true) => ({ id: '1', name: 'Ana', roles, seated: true, connected });

test('a hero is played at the host’s screen unless a bot or a connected phone has it', () => {
  const table = new TestTable();
  expect(heroesWithoutPhone(table.view(), [phone(['mordrog'])])).toEqual(['silhouette']);
  expect(heroesWithoutPhone(table.view(), [phone(['mordrog'], false)])).toEqual(['mordrog', 'silhouette']);
  table.do({ type: 'setBots', bots: { overlord: null, heroes: ['silhouette'], peeking: false } });
  expect(heroesWithoutPhone(table.view(), [phone(['mordrog'])])).toEqual([]);
});

test('the host’s screen is waited for only while one of its heroes can play', () => {
  const table = new TestTable();
  const waitsFor = (hero) => waitsForOneOf(table.view('overlord'), [hero]);
  expect([waitsFor('mordrog'), waitsFor('silhouette')]).toEqual([true, true]);
  table.play('mordrog');
  expect([waitsFor('mordrog'), waitsFor('silhouette')]).toEqual([true, false]);
  table.endTurn();
  expect([waitsFor('mordrog'), waitsFor('silhouette')]).toEqual([false, true]);
});
