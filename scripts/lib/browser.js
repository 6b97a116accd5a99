import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { SetupError } from './processes.js';
import { ensureSystemPackages } from './system-packages.js';

const { PATH = '', PROGRAMFILES, LOCALAPPDATA, 'PROGRAMFILES(X86)': PROGRAMFILES_X86 } = process.env;

const under = (folders, names) =>
  names.flatMap((name) => folders.filter(Boolean).map((folder) => join(folder, name)));

function candidates() {
  if (process.platform === 'win32') {
    const programs = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];
    return under([PROGRAMFILES, PROGRAMFILES_X86, LOCALAPPDATA], programs);
  }
  if (process.platform === 'darwin') {
    const apps = ['Google Chrome', 'Microsoft Edge', 'Chromium'];
    return apps.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);
  }
  return under(PATH.split(delimiter), ['chromium', 'chromium-browser', 'google-chrome', 'microsoft-edge']);
}

/** The browser that plays the guests in tests: the one that OUBLIETTE_BROWSER names, one installed, or Debian's. */
export async function ensureBrowser() {
  const named = process.env.OUBLIETTE_BROWSER;
  if (named && !existsSync(named))
    throw new SetupError(`OUBLIETTE_BROWSER is set, but there is no ${named}.`);
  const find = () => named || candidates().find(existsSync);
  if (!find() && process.platform === 'linux') await ensureSystemPackages(['chromium'], 'Testing guests');
  const found = find();
  if (found) return found;
  throw new SetupError(
    'Testing guests needs Chrome, Edge or Chromium. Install one, or set OUBLIETTE_BROWSER.',
  );
}
