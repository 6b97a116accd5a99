// npm runs this before it packs the project or installs it from git.
import { buildShipped } from './lib/bundles.js';
import { ensureDependencies } from './lib/dependencies.js';
import { runScript } from './lib/processes.js';

await runScript(() => {
  ensureDependencies();
  return buildShipped();
});
