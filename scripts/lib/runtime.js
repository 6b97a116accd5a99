import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { downloadFailureOf } from './download-failure.js';
import { assembleFallback, FALLBACK_FOLDER } from './fallback-runtime.js';
import { npmCommand } from './npm.js';
import { CACHE, inPackage, ROOT } from './paths.js';
import { isRoot, runProgram, runStep, SetupError } from './processes.js';

const EXECUTABLES = { darwin: 'Electron.app/Contents/MacOS/Electron', win32: 'electron.exe' };
const EXECUTABLE = EXECUTABLES[process.platform] ?? 'electron';
const DOWNLOAD_TIMEOUT_MS = 10 * 60_000;
/** better-sqlite3 crashes an older Node. */
const LEAST_NODE_FOR_SQLITE = 22;

const WANTED = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).devDependencies.electron;
/** An installed copy has no `electron` package, and its folder may be read-only, so it keeps one in the cache. */
const OWN_INSTALL = join(CACHE, `electron-${WANTED.replace(/^\D+/, '')}`);

function inElectronPackage(name) {
  const isCheckout = existsSync(inPackage('electron'));
  return join(isCheckout ? ROOT : OWN_INSTALL, 'node_modules', 'electron', name);
}

/** Chromium refuses to start as root with its sandbox on. Everyone else keeps it. */
export const SANDBOX_FLAGS = isRoot ? ['--no-sandbox'] : [];

/** The path of an Electron that is already on this machine, or null. */
export function findElectron() {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) {
    const executable = resolve(override, EXECUTABLE);
    if (existsSync(executable)) return executable;
    throw new SetupError(`ELECTRON_OVERRIDE_DIST_PATH is set, but there is no ${executable}.`);
  }
  const folders = [inElectronPackage('dist'), FALLBACK_FOLDER];
  return folders.map((folder) => join(folder, EXECUTABLE)).find(existsSync) ?? null;
}

function installElectronPackage() {
  mkdirSync(OWN_INSTALL, { recursive: true });
  const flags = ['--global=false', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  runStep(...npmCommand(['install', `electron@${WANTED}`, '--prefix', OWN_INSTALL, ...flags]));
}

function downloadElectron() {
  console.error('Downloading Electron…');
  const installer = inElectronPackage('install.js');
  if (!existsSync(installer)) installElectronPackage();
  return spawnSync(process.execPath, [installer], { encoding: 'utf8', timeout: DOWNLOAD_TIMEOUT_MS });
}

export async function ensureElectron() {
  const found = findElectron();
  if (found) return found;
  const download = downloadElectron();
  return findElectron() ?? join(await assembleFallback(downloadFailureOf(download)), EXECUTABLE);
}

/**
 * Some editors' terminals set ELECTRON_RUN_AS_NODE, with which Electron would open no window.
 * @returns {Record<string, string>}
 */
export function windowedEnvironment() {
  const { ELECTRON_RUN_AS_NODE: _runAsNode, ...environment } = process.env;
  return environment;
}

export async function openWindow(build, args, options = {}) {
  const command = [...SANDBOX_FLAGS, build, ...args];
  return runProgram(await ensureElectron(), command, { ...options, env: windowedEnvironment() });
}

/** Runs a script that opens SQLite: on this Node if it is new enough, or else on Electron's. */
export async function runWithSqlite(args, options = {}) {
  if (Number.parseInt(process.versions.node, 10) >= LEAST_NODE_FOR_SQLITE) {
    return runProgram(process.execPath, args, options);
  }
  return runProgram(await ensureElectron(), args, {
    ...options,
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
  });
}
