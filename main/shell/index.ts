import { resolve } from 'node:path';
import { app } from 'electron';
import { openDesktop } from './desktop.ts';
import { readFlags } from './flags.ts';
import { registerScheme } from './pages.ts';

function start(): void {
  const flags = readFlags(process.argv.slice(1));
  if (flags.profile) app.setPath('userData', resolve(flags.profile));

  // The lock belongs to the profile folder. Its holder is told, and comes to the front.
  if (!app.requestSingleInstanceLock()) {
    app.quit();
    return;
  }
  registerScheme();
  app.on('window-all-closed', () => app.quit());
  app
    .whenReady()
    .then(() => openDesktop(flags))
    .catch(abort);
}

function abort(error: unknown): void {
  console.error(error instanceof Error ? error.message : error);
  app.exit(1);
}

try {
  start();
} catch (error) {
  abort(error);
}
