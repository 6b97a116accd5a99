import { APP_BUNDLES, buildBundles } from './bundles.js';
import { ensureDisplay } from './display.js';
import { inPackage } from './paths.js';
import { runProgram } from './processes.js';
import { ensureElectron, runWithSqlite } from './runtime.js';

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
  await ensureElectron();
  await buildBundles(APP_BUNDLES);
  // Each worker starts its own display. Starting one here first installs Xvfb once, and says so if it cannot.
  const closeDisplay = await ensureDisplay();
  closeDisplay();
  const command = [inPackage('@playwright/test', 'cli.js'), 'test', ...args];
  return runProgram(process.execPath, command, { env: { ...process.env, ...environment } });
}

export function e2e(args) {
  return playwright(args, {});
}

export function dungeon(args) {
  return playwright(args, { OUBLIETTE_LONG_TESTS: '1' });
}
