import { buildProgram } from './lib/bundles.js';
import { ensureDependencies } from './lib/dependencies.js';
import { runProgram, runScript } from './lib/processes.js';

await runScript(async (args) => {
  ensureDependencies();
  const program = await buildProgram('cli', 'main/cli/index.ts');
  // npm moves to the project's root, but file names are relative to where the user typed them.
  const cwd = process.env.INIT_CWD ?? process.cwd();
  return runProgram(process.execPath, [program, ...args], { cwd });
});
