import { join } from 'node:path';
import { buildBundles } from './lib/bundles.js';
import { ensureDependencies } from './lib/dependencies.js';
import { DIST } from './lib/paths.js';
import { runProgram, runScript } from './lib/processes.js';

await runScript(async (args) => {
  ensureDependencies();
  await buildBundles(['cli']);
  // npm moves to the project's root, but file names are relative to where the user typed them.
  const cwd = process.env.INIT_CWD ?? process.cwd();
  return runProgram(process.execPath, [join(DIST, 'cli', 'index.js'), ...args], { cwd });
});
