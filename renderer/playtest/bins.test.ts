import { expect, test } from 'vitest';
import { binsOf } from './bins.ts';

const games = (...rounds) => rounds.map((count) => ({ rounds: Math.abs(count), heroesWon: count > 0 }));

test('games are grouped by length, with the empty steps between them', () => {
  expect(binsOf(games(4, -4, 6))).toEqual([
    { from: 4, to: 4, won: 1, lost: 1 },
    { from: 5, to: 5, won: 0, lost: 0 },
    { from: 6, to: 6, won: 1, lost: 0 },
  ]);
});

test('the steps widen, so that any spread fits in twelve', () => {
  expect(binsOf(games(12, 14, 61)).map(({ from }) => from)).toEqual([
    10, 15, 20, 25, 30, 35, 40, 45, 50, 55, 60,
  ]);
  expect(binsOf(games(1, 150))).toHaveLength(8);
});
