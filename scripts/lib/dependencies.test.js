import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchPath } from '../../main/testing/scratch.ts';
import { dependenciesAreCurrent } from './dependencies.js';

const ZOD = { 'node_modules/zod': { version: '4.0.0' } };

function checkout({ wanted = ZOD, installed, folders = Object.keys(installed ?? {}) }) {
  const root = scratchPath('checkout');
  for (const folder of ['node_modules', ...folders]) mkdirSync(join(root, folder), { recursive: true });
  writeFileSync(join(root, 'package-lock.json'), JSON.stringify({ packages: { '': {}, ...wanted } }));
  if (installed) {
    writeFileSync(join(root, 'node_modules', '.package-lock.json'), JSON.stringify({ packages: installed }));
  }
  return root;
}

test.each([
  ['a fresh clone', {}],
  ['another version', { installed: { 'node_modules/zod': { version: '3.0.0' } } }],
  ['a package deleted by hand', { installed: ZOD, folders: [] }],
])('%s needs an install', (_name, layout) => {
  expect(dependenciesAreCurrent(checkout(layout))).toBe(false);
});

test('an optional package for another system is not missed', () => {
  const wanted = { ...ZOD, 'node_modules/fsevents': { version: '2.0.0', optional: true } };
  expect(dependenciesAreCurrent(checkout({ wanted, installed: ZOD }))).toBe(true);
});
