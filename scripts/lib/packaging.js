import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buildShipped } from './bundles.js';
import { ROOT } from './paths.js';
import { SetupError } from './processes.js';
import { ensureElectron } from './runtime.js';

const RELEASE = join(ROOT, 'release');

/** The folder that electron-builder leaves this system's app in, and the executable's path inside it. */
export function packagedApp() {
  const arch = process.arch === 'x64' ? '' : `-${process.arch}`;
  const [folder, executable] = {
    linux: [`linux${arch}-unpacked`, 'oubliette'],
    win32: [`win${arch}-unpacked`, 'Oubliette.exe'],
    darwin: [`mac${arch}`, 'Oubliette.app/Contents/MacOS/Oubliette'],
  }[process.platform];
  return { folder: join(RELEASE, folder), executable };
}

async function runBuilder(options) {
  await buildShipped();
  const { build } = await import('electron-builder');
  await build({ projectDir: ROOT, publish: 'never', ...options });
}

/** The app as a plain folder, on the Electron that the checkout runs. It downloads nothing more. */
export async function packageApp() {
  let electronDist = dirname(await ensureElectron());
  if (process.platform === 'darwin') electronDist = join(electronDist, '..', '..', '..');
  const versionFile = join(electronDist, 'version');
  if (!existsSync(versionFile)) throw new SetupError(`This Electron has no ${versionFile}.`);
  const electronVersion = readFileSync(versionFile, 'utf8').trim().replace(/^v/, '');
  await runBuilder({ dir: true, config: { electronDist, electronVersion, compression: 'store' } });
  const { folder, executable } = packagedApp();
  console.log(`Built ${join(folder, executable)} on Electron ${electronVersion}.`);
}

/** This system's installers. No runtime is named, so electron-builder downloads the real one or fails. */
export function packageInstallers() {
  const homepage = process.env.OUBLIETTE_HOMEPAGE;
  if (!homepage && process.platform === 'linux') {
    throw new SetupError('Linux packages name a home page. Set OUBLIETTE_HOMEPAGE to the project’s address.');
  }
  return runBuilder({ config: { extraMetadata: { homepage } } });
}
