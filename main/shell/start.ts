import { app, Menu } from 'electron';
import { slimChromium } from './chromium.ts';
import { openDesktop } from './desktop.ts';
import { pathsIn, readFlags } from './flags.ts';
import { Inbox } from './inbox.ts';
import { registerScheme } from './pages.ts';
import { canWriteIn } from './recovery.ts';

function start(): void {
  const flags = readFlags(process.argv.slice(1));
  const paths = pathsIn(process.argv, app.getAppPath(), process.env.INIT_CWD ?? process.cwd());

  // The lock belongs to the profile folder. Its holder is told of the files, and comes to the front.
  // A full or read-only folder gives no lock either, and opening the saves will say so.
  if (!app.requestSingleInstanceLock({ paths }) && canWriteIn(app.getPath('userData'))) {
    app.quit();
    return;
  }
  const inbox = new Inbox(paths);
  registerScheme();
  slimChromium();
  // Electron would otherwise build a menu of its own, only for ours to replace it.
  Menu.setApplicationMenu(null);
  app.on('window-all-closed', () => app.quit());
  app
    .whenReady()
    .then(() => openDesktop(flags, inbox))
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
