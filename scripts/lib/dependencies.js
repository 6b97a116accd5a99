import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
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
  const npm = process.env.npm_execpath;
  if (npm?.endsWith('npm-cli.js')) runStep(process.execPath, [npm, ...args]);
  else runStep('npm', args, { shell: process.platform === 'win32' });
}
