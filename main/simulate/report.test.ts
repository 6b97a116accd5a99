import { expect, test } from 'vitest';
import { reportOn } from './report.ts';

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
