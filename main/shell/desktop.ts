import { join } from 'node:path';
import { app, powerSaveBlocker } from 'electron';
import { dungeonGame } from '../../shared/dungeon/game.ts';
import { createHost, type Host } from '../host/host.ts';
import { fixedSeeds, randomSeeds } from '../host/seeds.ts';
import { SettingsKeeper } from '../host/settings.ts';
import { systemLanguage } from '../host/system-language.ts';
import { DATABASE_FILE, openStore, type Store } from '../store/store.ts';
import { AudienceWindow } from './audience-window.ts';
import { askWhereToSave, chooseFiles, showStoreFailure } from './dialogs.ts';
import type { Flags } from './flags.ts';
import type { Inbox } from './inbox.ts';
import { notify, openPage } from './ipc.ts';
import { lockDown } from './lockdown.ts';
import { installMenu } from './menu.ts';
import { APP_ORIGIN, servePages } from './pages.ts';
import { bringForward, createWindow } from './window.ts';

/** This file runs from the build's main folder, beside the other bundles. */
const BUILD = join(import.meta.dirname, '..');
const RENDERER = join(BUILD, 'renderer');
const PRELOAD = join(BUILD, 'preload', 'index.cjs');

function openStoreOrSayWhy(flags: Flags): Store | null {
  const path = join(app.getPath('userData'), DATABASE_FILE);
  try {
    return openStore(path);
  } catch (error) {
    showStoreFailure(error, path, flags.language ?? systemLanguage(app.getPreferredSystemLanguages()));
    return null;
  }
}

/** Nobody may touch the laptop for an hour, while the game goes on at the other screens. */
function wakeKeeper(): (wanted: boolean) => void {
  let blocker: number | null = null;
  return (wanted) => {
    if (wanted) blocker ??= powerSaveBlocker.start('prevent-display-sleep');
    else if (blocker !== null) {
      powerSaveBlocker.stop(blocker);
      blocker = null;
    }
  };
}

/** Joins the store, the host and the window, once Electron is ready. */
export function openDesktop(flags: Flags, inbox: Inbox): void {
  const store = openStoreOrSayWhy(flags);
  if (!store) {
    app.exit(1);
    return;
  }
  const settings = new SettingsKeeper(
    store.preferences,
    { language: systemLanguage(app.getPreferredSystemLanguages()) },
    flags.language && { language: flags.language },
  );

  lockDown();
  servePages(RENDERER);
  askWhereToSave(() => settings.get().language);
  const window = createWindow(PRELOAD, store.preferences);
  const audience = new AudienceWindow(window, PRELOAD, (send) => host.connectAudience(send));
  const openFile = async (): Promise<void> => inbox.add(await chooseFiles(window, settings.get().language));
  installMenu(window, settings.get().language, openFile);
  app.on('second-instance', () => bringForward(window));
  inbox.onArrival = () => notify(window, { kind: 'files' });

  const host: Host = createHost({
    version: app.getVersion(),
    store,
    settings,
    dungeon: dungeonGame,
    seeds: flags.seed === undefined ? randomSeeds : fixedSeeds(flags.seed),
    rendererFolder: RENDERER,
    notify: (notice) => notify(window, notice),
    onSettings(changed) {
      installMenu(window, changed.language, openFile);
      notify(window, { kind: 'settings', settings: changed });
      audience.notify({ kind: 'settings', settings: changed });
    },
    takeFiles: () => inbox.take(),
    keepAwake: wakeKeeper(),
    secondWindow: audience,
  });
  window.on('closed', () => app.quit());
  app.on('will-quit', () => {
    host.close();
    store.close();
  });
  openPage(window, APP_ORIGIN, host.request);
}
