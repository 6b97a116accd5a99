import { expect, test } from 'vitest';
import { ratesOf, reportOn } from './report.ts';

test('a run is not ok if one of its games ran into a fault, and is if one only ran out of rounds', () => {
  const won = { winner: 'heroes', rounds: 9, decisions: 90, fault: null };
  const okWith = (fault) => reportOn([won, { winner: null, rounds: 3, fault }], {}, [], 'en').ok;
  expect([okWith('round 3: refused'), okWith(null)]).toEqual([false, true]);
});

test('the median of decisions leaves unfinished games out', () => {
  const game = (winner, decisions) => ({ winner, rounds: 9, decisions, fault: null });
  const records = [game('heroes', 100), game('overlord', 300), game(null, 5000)];
  expect(reportOn(records, {}, [], 'en').details.medianDecisions).toBe(200);
});

test('each rate comes with Wilson’s 95% interval', () => {
  const { words, intervals } = ratesOf({ half: 50, none: 0, most: 81 }, 100, 'en');
  expect([intervals.half, intervals.none, intervals.most]).toEqual([
    [0.404, 0.596],
    [0, 0.037],
    [0.722, 0.875],
  ]);
  expect(words.half).toBe('50 (50%; 95% interval 40% to 60%)');
});
