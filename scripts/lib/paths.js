import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** The build that npm and electron-builder pack. */
export const SHIPPED_DIST = join(ROOT, 'dist');

/** Where the build goes. OUBLIETTE_DIST lets several builds of one checkout run side by side. */
export const DIST = resolve(ROOT, process.env.OUBLIETTE_DIST || SHIPPED_DIST);

export const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'oubliette');

export function inPackage(name, ...path) {
  return join(ROOT, 'node_modules', name, ...path);
}

export const LOCALES = join(ROOT, 'shared', 'locales');
