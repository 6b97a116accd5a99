import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { expect, test } from 'vitest';

test('styles.css names every style sheet once', () => {
  const folder = import.meta.dirname;
  const sheets = readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.css') && name !== 'styles.css')
    .map((name) => name.replaceAll(sep, '/'));
  const named = [...readFileSync(join(folder, 'styles.css'), 'utf8').matchAll(/@import "\.\/(.+)";/g)];
  expect(named.map(([, name]) => name).sort()).toEqual(sheets.sort());
});
