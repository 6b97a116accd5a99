// Builds this system's app into release/: npm run package [-- --deb | --installers]
import { ensureDependencies } from './lib/dependencies.js';
import { packageApp, packagedApp, packageInstallers } from './lib/packaging.js';
import { runScript, SetupError } from './lib/processes.js';

await runScript(async (args) => {
  const unknown = args.find((word) => word !== '--installers' && word !== '--deb');
  if (unknown) throw new SetupError(`Unknown option "${unknown}". The options are --deb and --installers.`);
  ensureDependencies();
  if (args.includes('--installers')) return packageInstallers();
  await packageApp();
  if (!args.includes('--deb')) return;
  const { buildDeb } = await import('./lib/deb.js');
  console.log(`Built ${buildDeb(packagedApp().folder)}.`);
});
