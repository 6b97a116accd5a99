import { e2e, lint, types, unit } from './lib/checks.js';
import { ensureDependencies } from './lib/dependencies.js';
import { runScript } from './lib/processes.js';

await runScript(async () => {
  ensureDependencies();
  for (const [name, check] of Object.entries({ lint, types, unit, e2e })) {
    console.log(`\n== ${name}`);
    const exitCode = await check([]);
    if (exitCode !== 0) return exitCode;
  }
  console.log('\nAll checks passed.');
});
