import { EventEmitter, once } from 'node:events';
import { flushCompileCache } from 'node:module';
import { join } from 'node:path';
import { app, type BrowserWindow, powerSaveBlocker } from 'electron';
import { systemLanguage } from '../../shared/core/system-language.ts';
import type { Host } from '../app.ts';
import { hostMessage } from '../rpc/refusal.ts';
import { fixedSeeds, randomSeeds } from '../session/seeds.ts';
import { BackupKeeper } from '../store/backups/keeper.ts';
import { failureOf } from '../store/failures.ts';
import { SettingsKeeper } from '../store/settings.ts';
import { DATABASE_FILE, type Store } from '../store/store.ts';
import { AudienceWindow } from './audience-window.ts';
import { askWhereToSave, chooseFiles } from './dialogs.ts';
import { earlyRouter } from './early-answers.ts';
import type { Flags } from './flags.ts';
import type { Inbox } from './inbox.ts';
import { notify, openPage } from './ipc.ts';
import { lockDown } from './lockdown.ts';
import { installMenu } from './menu.ts';
import { APP_ORIGIN, servePages } from './pages.ts';
import { openStoreWithHelp, restartFromBackup } from './recovery.ts';
import { bringForward, createWindow } from './window.ts';
import { followScale } from './zoom.ts';

/** This file runs from the build's main folder, beside the other bundles. */
const BUILD = join(import.meta.dirname, '..');
const RENDERER = join(BUILD, 'renderer');
const PRELOAD = join(BUILD, 'preload', 'index.cjs');
/** By then the first screen has had its answers. */
const CACHE_AFTER_MS = 500;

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

/** Takes backups until the app quits, and offers one if the saves turn out to be damaged. */
function keepSafe(store: Store, host: Host, window: BrowserWindow, settings: SettingsKeeper): void {
  const backups = new BackupKeeper(store, (error) => {
    console.error(error);
    notify(window, { kind: 'trouble', refusal: hostMessage('host.backupFailed') });
  });
  function stop(): void {
    if (store.database.open) host.close();
    store.close();
  }
  store.alarm.onRing = () => {
    if (!window.isDestroyed())
      void restartFromBackup(store.database.name, settings.get().language, { window, stop });
  };
  app.on('will-quit', async (event) => {
    event.preventDefault();
    if (store.database.open) host.close();
    await backups.close();
    store.close();
    app.exit(0);
  });
}

async function openWindow(store: Store, flags: Flags, inbox: Inbox): Promise<void> {
  const settings = new SettingsKeeper(
    store.preferences,
    { language: systemLanguage(app.getPreferredSystemLanguages()) },
    flags.language ? { language: flags.language } : undefined,
  );

  lockDown();
  servePages(RENDERER);
  askWhereToSave(() => settings.get().language);
  const window = createWindow(PRELOAD, store.preferences);
  const applyScale = followScale(window, () => settings.get().scale);
  const audience = new AudienceWindow(window, PRELOAD, (send) => host.connectAudience(send));
  const openFile = async (): Promise<void> => inbox.add(await chooseFiles(window, settings.get().language));
  installMenu(window, settings.get().language, openFile);
  app.on('second-instance', () => bringForward(window));
  inbox.onArrival = () => notify(window, { kind: 'files' });

  window.on('closed', () => app.quit());

  async function startHost(): Promise<Host> {
    const { createHost } = await import('../app.ts');
    const host = createHost({
      version: app.getVersion(),
      store,
      settings,
      seeds: flags.seed === undefined ? randomSeeds : fixedSeeds(flags.seed),
      rendererFolder: RENDERER,
      notify: (notice) => notify(window, notice),
      onSettings(changed) {
        applyScale();
        installMenu(window, changed.language, openFile);
        notify(window, { kind: 'settings', settings: changed });
        audience.notify({ kind: 'settings', settings: changed });
      },
      takeFiles: () => inbox.take(),
      keepAwake: wakeKeeper(),
      secondWindow: audience,
    });
    keepSafe(store, host, window, settings);
    return host;
  }

  const asked = new EventEmitter();
  const starting = once(asked, 'forHost').then(startHost);
  const router = earlyRouter({
    version: app.getVersion(),
    store,
    settings,
    takeFiles: () => inbox.take(),
    async startHost() {
      asked.emit('forHost');
      return (await starting).request;
    },
  });
  openPage(window, APP_ORIGIN, router);
  const host: Host = await starting;
  // Node would write it only at a clean exit.
  setTimeout(flushCompileCache, CACHE_AFTER_MS);
}

/** Joins the store, the host and the window, once Electron is ready. */
export async function openDesktop(flags: Flags, inbox: Inbox): Promise<void> {
  const path = join(app.getPath('userData'), DATABASE_FILE);
  const language = flags.language ?? systemLanguage(app.getPreferredSystemLanguages());
  const store = await openStoreWithHelp(path, language);
  if (!store) return app.exit(1);
  try {
    await openWindow(store, flags, inbox);
  } catch (error) {
    if (failureOf(error) === 'damaged') await restartFromBackup(path, language, { stop: store.close });
    throw error;
  }
}
