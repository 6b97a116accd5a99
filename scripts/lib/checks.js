import { lstatSync } from 'node:fs';
import { APP_BUNDLES, buildBundles } from './bundles.js';
import { ensureDisplay } from './display.js';
import { packageApp, packagedApp } from './packaging.js';
import { inPackage } from './paths.js';
import { isOnPath, runProgram, SetupError } from './processes.js';
import { ensureElectron, runWithSqlite } from './runtime.js';
import { ensureSystemPackages, isInstalled, runApt } from './system-packages.js';

const SOAK_TESTS = [
  'shared/dungeon/random-play.test.ts',
  'shared/dungeon/shortcuts/random-shortcuts.test.ts',
  'shared/dungeon/bots/powers/powers.test.ts',
  'shared/dungeon/rules/referee/referee.test.ts',
  'shared/dungeon/live/random-edits.test.ts',
  'shared/dungeon/authoring/editor/checking/draft-checker.test.ts',
  'main/cli/verbs/generate.test.ts',
];

// Each check takes its tool's own arguments and gives an exit code.

export function lint(args) {
  return runProgram(process.execPath, [inPackage('@biomejs/biome', 'bin', 'biome'), 'check', ...args]);
}

export function types(args) {
  return runProgram(process.execPath, [inPackage('typescript', 'bin', 'tsc'), ...args]);
}

export function unit(args) {
  return runWithSqlite([inPackage('vitest', 'vitest.mjs'), 'run', ...args]);
}

async function playwright(args, environment) {
  // Each worker starts its own display. Starting one here first installs Xvfb once, and says so if it cannot.
  const closeDisplay = await ensureDisplay();
  closeDisplay();
  const command = [inPackage('@playwright/test', 'cli.js'), 'test', ...args];
  return runProgram(process.execPath, command, { env: { ...process.env, ...environment } });
}

function longSpecs(names, args) {
  return playwright([...names.map((name) => `${name}.spec.ts`), ...args], { OUBLIETTE_LONG_TESTS: '1' });
}

async function buildApp() {
  await ensureElectron();
  await buildBundles(APP_BUNDLES);
}

export async function e2e(args) {
  await buildApp();
  return playwright(args, {});
}

export async function journeys(args) {
  await buildApp();
  return playwright(args, { OUBLIETTE_JOURNEYS: '1' });
}

export async function dungeon(args) {
  await buildApp();
  return longSpecs(['dungeon'], args);
}

export async function kills(args) {
  await buildApp();
  return longSpecs(['kills'], args);
}

function requireProgram(program, debianPackage) {
  if (isOnPath(program)) return;
  throw new SetupError(
    `This test needs ${program}, which is not on the PATH. Debian's package is ${debianPackage}.`,
  );
}

export async function proxy(args) {
  requireProgram('caddy', 'caddy');
  await buildApp();
  return longSpecs(['proxy'], args);
}

export async function browsers(args) {
  if (!process.env.OUBLIETTE_FIREFOX) requireProgram('firefox-esr', 'firefox-esr');
  requireProgram('WebKitWebDriver', 'webkit2gtk-driver');
  await buildApp();
  return longSpecs(['browsers'], ['--workers=1', ...args]);
}

/** Tests the app that is already in release/, or the installed one that OUBLIETTE_APP names. */
export function packaged(args) {
  return longSpecs(['packaged'], args);
}

export async function install(args) {
  await packageApp();
  return longSpecs(['packaged', 'npm-install'], ['--workers=1', ...args]);
}

/** Builds the .deb, installs it on this system, runs the packaged tests on what it installed, and removes it. */
export async function deb(args) {
  requireProgram('apt-get', 'apt');
  if (isInstalled('oubliette'))
    throw new SetupError(
      'Oubliette is installed here, and this test would remove it. Remove it yourself first.',
    );
  await ensureSystemPackages(
    ['desktop-file-utils', 'libglib2.0-bin', 'shared-mime-info'],
    'Opening a file as a desktop does',
  );
  await packageApp();
  const { buildDeb } = await import('./deb.js');
  const file = buildDeb(packagedApp().folder);
  let exitCode;
  try {
    runApt(['install', '-y', '--no-install-recommends', file]);
    process.env.OUBLIETTE_APP = '/usr/bin/oubliette';
    exitCode = await longSpecs(['packaged'], ['--workers=1', ...args]);
  } finally {
    runApt(['purge', '-y', 'oubliette']);
  }
  const left = ['/usr/bin/oubliette', '/opt/Oubliette'].filter((path) =>
    lstatSync(path, { throwIfNoEntry: false }),
  );
  if (left.length > 0) throw new SetupError(`Removing the package left ${left.join(' and ')} behind.`);
  return exitCode;
}

/** The unit tests that play whole games, with many more games than `npm test` plays. */
export function soak(args) {
  process.env.OUBLIETTE_SOAK_GAMES ??= '50';
  process.env.OUBLIETTE_GENERATED_MAPS ??= '100';
  return unit([...SOAK_TESTS, '--testTimeout=0', ...args]);
}
