import { runCommandLine } from './lib/command-line.js';
import { ensureDependencies } from './lib/dependencies.js';
import { runScript } from './lib/processes.js';

await runScript((args) => {
  ensureDependencies();
  return runCommandLine(args);
});
