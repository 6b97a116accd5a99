import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyChange, changeBetween } from './changes.ts';

const overTheWire = (value) => JSON.parse(JSON.stringify(value));

/** Few keys and few values, so that two of them have much in common. */
const { value: alike } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(0, 1, null, true, 'a', 'a long text that is worth not sending for a second time'),
    fc.array(tie('value'), { maxLength: 6 }),
    fc.dictionary(fc.constantFrom('is', 'list', 'fields', 'constructor', '__proto__'), tie('value')),
  ),
}));

test('a change turns any value into any other, and leaves the first as it was', () => {
  fc.assert(
    fc.property(alike, alike, (before, after) => {
      const held = overTheWire(before);
      const change = changeBetween(before, after);
      expect(change ? applyChange(held, overTheWire(change)) : held).toEqual(overTheWire(after));
      expect(JSON.stringify(held)).toBe(JSON.stringify(before));
    }),
    { numRuns: 1000 },
  );
});

test('a list that moves on by one item costs that item', () => {
  const log = Array.from({ length: 51 }, (_, step) => ({ step, events: ['something happened'] }));
  expect(changeBetween({ log: log.slice(0, 50), round: 1 }, { log: log.slice(1), round: 1 })).toEqual({
    fields: { log: { list: [[1, 49], { is: log[50] }] } },
  });
});

test('a field that is undefined has gone, as it has in JSON', () => {
  expect(changeBetween({ a: 1, b: undefined }, { a: undefined })).toEqual({ fields: { a: null } });
});
