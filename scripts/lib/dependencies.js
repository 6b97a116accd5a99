import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { npmCommand } from './npm.js';
import { ROOT } from './paths.js';
import { runStep } from './processes.js';

function packagesIn(lockfile) {
  return existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, 'utf8')).packages : {};
}

/** npm records what it has installed in node_modules, so no stamp of our own can go stale. */
export function dependenciesAreCurrent(root) {
  const wanted = packagesIn(join(root, 'package-lock.json'));
  const installed = packagesIn(join(root, 'node_modules', '.package-lock.json'));
  return Object.entries(wanted).every(([path, { version, optional }]) => {
    if (path === '') return true;
    if (!installed[path]) return optional === true;
    return installed[path].version === version && existsSync(join(root, path));
  });
}

export function ensureDependencies() {
  if (dependenciesAreCurrent(ROOT)) return;
  console.error('Installing dependencies…');
  // No dependency needs its install script: better-sqlite3 ships its binaries, yet npm would compile it.
  const args = ['install', '--no-save', '--ignore-scripts', '--include=dev', '--loglevel=error'];
  // During `npm pack --dry-run` or a global install, npm hands those settings down to its scripts.
  runStep(...npmCommand([...args, '--global=false', '--dry-run=false']));
}
