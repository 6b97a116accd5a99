import { APP_BUNDLES, buildBundles } from './lib/bundles.js';
import { runCommandLine } from './lib/command-line.js';
import { ensureDependencies } from './lib/dependencies.js';
import { hasDisplay } from './lib/display.js';
import { DIST } from './lib/paths.js';
import { runScript } from './lib/processes.js';
import { openWindow } from './lib/runtime.js';

await runScript(async (args) => {
  ensureDependencies();
  if (!hasDisplay()) {
    console.error('There is no display to open a window on, so Oubliette will be played in a browser.');
    return runCommandLine(['serve', ...args]);
  }
  await buildBundles(APP_BUNDLES);
  return openWindow(DIST, args);
});
