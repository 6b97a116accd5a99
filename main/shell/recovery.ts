import { mkdtempSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';
import { app, type BrowserWindow, dialog, type MessageBoxOptions } from 'electron';
import { type Language, textIn } from '../../shared/core/text.ts';
import { newestGoodBackup, replaceDamaged } from '../store/backups/recovery.ts';
import type { Loss } from '../store/database.ts';
import { failureOf } from '../store/failures.ts';
import { openStore, type Store } from '../store/store.ts';
import { describeLoss, describeOffer, describeStoreFailure } from '../store/store-failure.ts';
import { words } from './words.ts';

/** An app that is running, and must be stopped before its database is replaced. */
export interface Running {
  window?: BrowserWindow;
  stop(): void;
}

/** Whether the player chooses the first of two buttons. */
async function agrees(question: MessageBoxOptions, window?: BrowserWindow): Promise<boolean> {
  const options: MessageBoxOptions = {
    type: 'warning',
    title: 'Oubliette',
    noLink: true,
    cancelId: 1,
    ...question,
  };
  const { response } = await (window
    ? dialog.showMessageBox(window, options)
    : dialog.showMessageBox(options));
  return response === 0;
}

function wantsAnotherTry(
  error: unknown,
  path: string,
  language: Language,
  running?: Running,
): Promise<boolean> {
  const { title, cause } = describeStoreFailure(error, language);
  const buttons = [
    textIn(words.tryAgain, language),
    textIn(words[running?.window ? 'notNow' : 'quit'], language),
  ];
  return agrees({ message: title, detail: `${cause}\n\n${path}`, buttons }, running?.window);
}

/** Whether the damaged database has been replaced. */
async function offerBackup(path: string, language: Language, running?: Running): Promise<boolean> {
  const backup = newestGoodBackup(path);
  const { title, offer } = describeOffer(backup, language);
  const buttons = [
    textIn(words[backup ? 'restore' : 'startAfresh'], language),
    textIn(words[running?.window ? 'notNow' : 'quit'], language),
  ];
  const question = { message: title, detail: `${offer}\n\n${path}`, buttons, defaultId: backup ? 0 : 1 };
  if (!(await agrees(question, running?.window))) return false;
  for (;;) {
    try {
      replaceDamaged(path, backup, running?.stop);
      return true;
    } catch (error) {
      console.error(error);
      if (!(await wantsAnotherTry(error, path, language, running))) return false;
    }
  }
}

async function announceLoss(loss: Loss, language: Language): Promise<void> {
  const { title, cause } = describeLoss(loss, language);
  await dialog.showMessageBox({ type: 'warning', title: 'Oubliette', message: title, detail: cause });
}

/** Asks the player's help until the saves open. Null if they would rather quit. */
export async function openStoreWithHelp(path: string, language: Language): Promise<Store | null> {
  for (;;) {
    try {
      const store = openStore(path);
      if (store.loss) await announceLoss(store.loss, language);
      return store;
    } catch (error) {
      console.error(error);
      const isDamaged = failureOf(error) === 'damaged';
      if (!(await (isDamaged ? offerBackup(path, language) : wantsAnotherTry(error, path, language))))
        return null;
    }
  }
}

/** For damage that is found once the saves are open. If the player takes the offer, the app starts again. */
export async function restartFromBackup(path: string, language: Language, running: Running): Promise<void> {
  if (!(await offerBackup(path, language, running))) return;
  // The files of an AppImage are gone once its process ends.
  const { APPIMAGE } = process.env;
  app.relaunch(APPIMAGE ? { execPath: APPIMAGE, args: process.argv.slice(1) } : undefined);
  app.exit(0);
}

export function canWriteIn(folder: string): boolean {
  try {
    rmdirSync(mkdtempSync(join(folder, 'probe-')));
    return true;
  } catch {
    return false;
  }
}
