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
    'core/random.ts',
    'core/text.ts',
    'dungeon/model/commands.ts',
    'dungeon/model/content/feat-schema.ts',
    'dungeon/model/content/schema.ts',
    'dungeon/model/content/vocabulary.ts',
    'dungeon/model/scenario/vocabulary.ts',
    'dungeon/model/terrain.ts',
    'dungeon/model/vocabulary.ts',
    'dungeon/rules/attack/steps.ts',
    'dungeon/view/offers-of.ts',
    'dungeon/view/schema.ts',
  ]);
});
