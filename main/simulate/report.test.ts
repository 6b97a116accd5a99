import { expect, test } from 'vitest';
import { reportOn } from './report.ts';

test('a run is not ok if one of its games ran into a fault, and is if one only ran out of rounds', () => {
  const won = { winner: 'heroes', rounds: 9, fault: null };
  const okWith = (fault) => reportOn([won, { winner: null, rounds: 3, fault }], {}, [], 'en').ok;
  expect([okWith('round 3: refused'), okWith(null)]).toEqual([false, true]);
});
