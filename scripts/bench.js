// Measures the rows of bench/rows/: npm run -s bench -- [--json] [--only TEXT]
import { buildProgram } from './lib/bundles.js';
import { ensureDependencies } from './lib/dependencies.js';
import { runScript } from './lib/processes.js';
import { runWithSqlite } from './lib/runtime.js';

await runScript(async (args) => {
  ensureDependencies();
  return runWithSqlite([await buildProgram('bench', 'bench/index.ts'), ...args]);
});
