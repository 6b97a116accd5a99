#!/usr/bin/env node
// The command that npm installs. It runs the bundles that `prepare` built, and finds Electron as a checkout does.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { SHIPPED_DIST } from '../scripts/lib/paths.js';
import { runProgram, runScript, SetupError } from '../scripts/lib/processes.js';
import { openWindow, runWithSqlite } from '../scripts/lib/runtime.js';

const bundle = (name) => join(SHIPPED_DIST, name, 'index.js');

await runScript(async (given) => {
  if (!existsSync(bundle('purpose'))) {
    throw new SetupError('Oubliette was installed without its build. Install it again with scripts allowed.');
  }
  const { currentPurpose } = await import(pathToFileURL(bundle('purpose')));
  const { kind, args } = currentPurpose(given);
  const options = { cwd: process.cwd() };
  if (kind === 'window') return openWindow(SHIPPED_DIST, args, options);
  const command = [bundle('cli'), ...args];
  return kind === 'serve' ? runWithSqlite(command, options) : runProgram(process.execPath, command, options);
});
