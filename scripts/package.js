// Builds this system's app into release/: npm run package [-- --installers]
import { ensureDependencies } from './lib/dependencies.js';
import { packageApp, packageInstallers } from './lib/packaging.js';
import { runScript, SetupError } from './lib/processes.js';

await runScript((args) => {
  const unknown = args.find((word) => word !== '--installers');
  if (unknown) throw new SetupError(`Unknown option "${unknown}". The only one is --installers.`);
  ensureDependencies();
  return args.length > 0 ? packageInstallers() : packageApp();
});
