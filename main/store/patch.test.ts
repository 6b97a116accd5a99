import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asStored } from './packed-json.ts';
import { applyPatch, diff, recordStep } from './patch.ts';

/** Few keys, so that two states overlap, and among them those that a patch must escape or might misread. */
const key = fc.constantFrom('a', 'b', 'c', '', '0', '7', '-', 'a/b', '~0', 'length', 'constructor', 'toJSON');
const { state } = fc.letrec<{ state: object; value: unknown }>((tie) => ({
  state: fc.dictionary(key, tie('value'), { maxKeys: 5, noNullPrototype: true }),
  value: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, true, false, 0, 1, '', 'text', undefined),
    fc.array(tie('value'), { maxLength: 4 }),
    tie('state'),
  ),
}));

test('a patch turns any state into any other and back, to the order of its keys, and leaves the first alone', () => {
  fc.assert(
    fc.property(state.map(asStored), state, (before, after) => {
      const beforeText = JSON.stringify(before);
      const { state: patched, patches } = recordStep(before, after);
      expect(JSON.stringify(patched)).toBe(JSON.stringify(after));
      expect(JSON.stringify(applyPatch(before, asStored(patches).forward))).toBe(JSON.stringify(after));
      expect(JSON.stringify(applyPatch(patched, asStored(patches).inverse))).toBe(beforeText);
      expect(JSON.stringify(before)).toBe(beforeText);
    }),
    { numRuns: 5000 },
  );
});

test('what a step leaves alone is neither stored nor copied', () => {
  const before = { scenario: { tiles: [1, 2, 3] }, hero: { life: 12 } };
  const patch = diff(before, { ...before, hero: { life: 9 } });
  expect(patch).toEqual([{ op: 'replace', path: '/hero/life', value: 9 }]);
  expect(applyPatch(before, patch).scenario).toBe(before.scenario);
});

test('play goes on from just what the save will read back', () => {
  const after = { zero: -0, none: Number.NaN, gone: undefined, list: [undefined, { gone: undefined }] };
  expect(recordStep({}, after).state).toStrictEqual({ zero: 0, none: null, list: [null, {}] });
});

test.each(['/hero/life/deep', '/nobody/life', '/__proto__/life', '/hero/__proto__', '/constructor/name'])(
  'a patch at %s, which the state does not have, is refused',
  (path) => {
    expect(() => applyPatch({ hero: { life: 1 } }, [{ op: 'add', path, value: {} }])).toThrow(path);
  },
);
