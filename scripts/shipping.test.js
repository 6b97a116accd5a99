import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { EXTERNALS } from './lib/bundles.js';
import { ROOT } from './lib/paths.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const manifest = JSON.parse(read('package.json'));

function importedFrom(path) {
  const names = [...read(path).matchAll(/ from '(?!node:)(.+)';/g)].map(([, name]) => name);
  return names
    .map((name) => posix.join(posix.dirname(path), name))
    .flatMap((own) => [own, ...importedFrom(own)]);
}

test('only the libraries that stay outside the bundles are installed with the app', () => {
  expect(Object.keys(manifest.dependencies)).toEqual(EXTERNALS);
});

test('npm packs the scripts that the command imports, and no others', () => {
  const packed = manifest.files.filter((path) => path.startsWith('scripts/'));
  expect(new Set(packed)).toEqual(new Set(importedFrom(manifest.bin.oubliette)));
});

test('the lock file names no registry, and nothing that ships has an install script', () => {
  const packages = Object.entries(JSON.parse(read('package-lock.json')).packages);
  expect(packages.filter(([, { resolved }]) => resolved)).toEqual([]);
  expect(packages.filter(([, { dev, hasInstallScript }]) => hasInstallScript && !dev)).toEqual([]);
});
