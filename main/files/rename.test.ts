import { expect, test, vi } from 'vitest';
import { renamePatiently } from './rename.ts';

function systemThatFails(times, code, isWindows = true) {
  let failures = 0;
  const rename = vi.fn(() => {
    if (failures++ < times) throw Object.assign(new Error(code), { code });
  });
  return { isWindows, rename, pause: vi.fn() };
}

test('on Windows, a rename waits for a file that is held for a moment', () => {
  const system = systemThatFails(2, 'EPERM');
  renamePatiently('a', 'b', system);
  expect(system.rename).toHaveBeenCalledTimes(3);
  expect(system.pause.mock.calls).toEqual([[10], [30]]);
});

test.each([
  ['a file that stays held', systemThatFails(99, 'EBUSY'), 7],
  ['a file that is not there', systemThatFails(1, 'ENOENT'), 1],
  ['a refusal on another system', systemThatFails(1, 'EACCES', false), 1],
])('%s is an error', (_name, system, tries) => {
  expect(() => renamePatiently('a', 'b', system)).toThrow();
  expect(system.rename).toHaveBeenCalledTimes(tries);
});
