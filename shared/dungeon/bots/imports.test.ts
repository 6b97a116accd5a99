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

test('bots know the game only by its view, its commands, the board and the printed tables', () => {
  const isAllowed = (path) =>
    /^(core|grid|dungeon\/model|dungeon\/board)\//.test(path)
      ? !/\/(state|ground|state-ground)\.ts$/.test(path)
      : /^dungeon\/view\/(schema|board|offers-of|arms-of)\.ts$/.test(path);
  const imports = outsideImports(join(import.meta.dirname, 'index.ts'));
  expect(imports).toContain('dungeon/board/mover.ts');
  expect(imports.filter((path) => !isAllowed(path))).toEqual([]);
});
