import { APP_BUNDLES, buildBundles } from './lib/bundles.js';
import { ensureDependencies } from './lib/dependencies.js';
import { runScript, SetupError } from './lib/processes.js';

await runScript(async (names) => {
  const unknown = names.find((name) => !APP_BUNDLES.includes(name));
  if (unknown)
    throw new SetupError(`There is no bundle "${unknown}". Choose from: ${APP_BUNDLES.join(', ')}.`);
  ensureDependencies();
  await buildBundles(names.length > 0 ? names : APP_BUNDLES);
});
