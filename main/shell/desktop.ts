import { join } from 'node:path';
import { app } from 'electron';
import { dungeonGame } from '../../shared/dungeon/game.ts';
import { createHost } from '../host/host.ts';
import { fixedSeeds, randomSeeds } from '../host/seeds.ts';
import { SettingsKeeper } from '../host/settings.ts';
import { systemLanguage } from '../host/system-language.ts';
import { DATABASE_FILE, openStore, type Store } from '../store/store.ts';
import { saveReport, showStoreFailure } from './dialogs.ts';
import type { Flags } from './flags.ts';
import { answerRequests, notify } from './ipc.ts';
import { lockDown } from './lockdown.ts';
import { installMenu } from './menu.ts';
import { APP_ORIGIN, servePages } from './pages.ts';
import { bringForward, createWindow } from './window.ts';

/** This file runs from the build's main folder, beside the other bundles. */
const BUILD = join(import.meta.dirname, '..');

function openStoreOrSayWhy(flags: Flags): Store | null {
  const path = join(app.getPath('userData'), DATABASE_FILE);
  try {
    return openStore(path);
  } catch (error) {
    showStoreFailure(error, path, flags.language ?? systemLanguage(app.getPreferredSystemLanguages()));
    return null;
  }
}

/** Joins the store, the host and the window, once Electron is ready. */
export function openDesktop(flags: Flags): void {
  const store = openStoreOrSayWhy(flags);
  if (!store) {
    app.exit(1);
    return;
  }
  app.on('will-quit', () => store.close());

  const settings = new SettingsKeeper(
    store.preferences,
    { language: systemLanguage(app.getPreferredSystemLanguages()) },
    flags.language && { language: flags.language },
  );

  lockDown();
  servePages(join(BUILD, 'renderer'));
  const window = createWindow(join(BUILD, 'preload', 'index.cjs'), store.preferences);
  installMenu(window, settings.get().language);
  app.on('second-instance', () => bringForward(window));

  const router = createHost({
    version: app.getVersion(),
    store,
    settings,

    dungeon: dungeonGame,
    seeds: flags.seed === undefined ? randomSeeds : fixedSeeds(flags.seed),
    onSettings(changed) {
      installMenu(window, changed.language);
      notify(window, { kind: 'settings', settings: changed });
    },
    saveReport: (text) => saveReport(window, settings.get().language, text),
  });
  answerRequests(window, router);
  window.loadURL(`${APP_ORIGIN}/index.html`).catch(console.error);
}
