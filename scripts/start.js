import { APP_BUNDLES, buildBundles } from './lib/bundles.js';
import { ensureDependencies } from './lib/dependencies.js';
import { hasDisplay } from './lib/display.js';
import { DIST } from './lib/paths.js';
import { runProgram, runScript, SetupError } from './lib/processes.js';
import { ensureElectron, SANDBOX_FLAGS, windowedEnvironment } from './lib/runtime.js';

await runScript(async (args) => {
  ensureDependencies();
  const electron = await ensureElectron();
  await buildBundles(APP_BUNDLES);
  if (!hasDisplay()) {
    throw new SetupError(
      'Oubliette is built, but there is no display to open its window on (DISPLAY and WAYLAND_DISPLAY are not set).\n' +
        'Run `npm start` from a desktop. `npm test` and `npm run cli` work with no display.',
    );
  }
  return runProgram(electron, [...SANDBOX_FLAGS, DIST, ...args], { env: windowedEnvironment() });
});
