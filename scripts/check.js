// Runs one check by name, with its tool's own arguments: node scripts/check.js unit main/store
import * as checks from './lib/checks.js';
import { ensureDependencies } from './lib/dependencies.js';
import { runScript } from './lib/processes.js';

await runScript(([name, ...args]) => {
  ensureDependencies();
  return { ...checks }[name](args);
});
