import { BUNDLE_NAMES, buildBundles } from './lib/bundles.js';
import { ensureDependencies } from './lib/dependencies.js';
import { runScript, SetupError } from './lib/processes.js';

await runScript(async (names) => {
  const unknown = names.find((name) => !BUNDLE_NAMES.includes(name));
  if (unknown)
    throw new SetupError(`There is no bundle "${unknown}". Choose from: ${BUNDLE_NAMES.join(', ')}.`);
  ensureDependencies();
  await buildBundles(names.length > 0 ? names : BUNDLE_NAMES);
});
