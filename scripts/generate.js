// Writes the files of docs/ that are made from the source: node scripts/generate.js
import { buildProgram } from './lib/bundles.js';
import { lint } from './lib/checks.js';
import { ensureDependencies } from './lib/dependencies.js';
import { ROOT } from './lib/paths.js';
import { runProgram, runScript } from './lib/processes.js';

await runScript(async () => {
  ensureDependencies();
  const program = await buildProgram('generate', 'scripts/generated/write.ts');
  const exitCode = await runProgram(process.execPath, [program], { cwd: ROOT });
  return exitCode === 0 ? lint(['--write', 'docs']) : exitCode;
});
