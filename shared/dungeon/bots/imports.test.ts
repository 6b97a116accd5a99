import { readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test } from 'vitest';

const SHARED = join(import.meta.dirname, '../..');

/** The files outside bots/ that a module imports, itself or through others of bots/. */
function outsideImports(file, seen = new Set()) {
  seen.add(file);
  return [...readFileSync(file, 'utf8').matchAll(/from '(\.[^']+)'/g)].flatMap(([, path]) => {
    const target = join(dirname(file), path);
    if (!target.startsWith(import.meta.dirname)) return relative(SHARED, target).replaceAll('\\', '/');
    return seen.has(target) ? [] : outsideImports(target, seen);
  });
}

test('bots know the game only by its view, its commands, geometry and the printed tables', () => {
  const imports = new Set(outsideImports(join(import.meta.dirname, 'index.ts')));
  expect([...imports].filter((path) => !path.startsWith('grid/')).sort()).toEqual([
    'content/feat-schema.ts',
    'content/schema.ts',
    'content/vocabulary.ts',
    'core/random.ts',
    'dungeon/attack/steps.ts',
    'dungeon/commands.ts',
    'dungeon/view/offers-of.ts',
    'dungeon/view/schema.ts',
    'dungeon/vocabulary.ts',
    'scenario/vocabulary.ts',
  ]);
});
