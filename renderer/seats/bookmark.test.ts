import { expect, test } from 'vitest';
import { bookmarkOf, stepsAfter } from './bookmark.ts';

const logOf = (keys: string, first = 0) =>
  [...keys].map((key, index) => ({ step: first + index, events: [{ key }] }));
const missed = (seen, log) =>
  stepsAfter(bookmarkOf({ saveId: 'game', log: seen }), log)
    ?.map(({ events }) => events[0].key)
    .join('');

test.each([
  ['nothing', logOf('abcd'), logOf('abcd'), ''],
  ['two steps', logOf('abcd'), logOf('abcdef'), 'ef'],
  ['all since the start', logOf('a'), logOf('abc'), 'bc'],
  ['steps that read like the last ones seen', logOf('abc'), logOf('abcabcd'), 'abcd'],
  ['steps of a log that a restart has renumbered', logOf('abcd', 2000), logOf('abcdef', 900), 'ef'],
  ['an unknown number, after an undo', logOf('abcd'), logOf('abcxy'), undefined],
])('a guest has missed %s', (_what, seen, log, keys) => {
  expect(missed(seen, log)).toBe(keys);
});
