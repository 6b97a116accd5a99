// Writes the saved games of the current format that the tests open: npm run fixtures
import { buildProgram } from './lib/bundles.js';
import { ensureDependencies } from './lib/dependencies.js';
import { runScript } from './lib/processes.js';
import { runWithSqlite } from './lib/runtime.js';

await runScript(async () => {
  ensureDependencies();
  const commandLine = await buildProgram('cli', 'main/cli/index.ts');
  return runWithSqlite([await buildProgram('fixtures', 'main/testing/make-fixtures.ts'), commandLine]);
});
