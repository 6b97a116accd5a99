import { writeFile } from 'node:fs/promises';
import { type BrowserWindow, dialog } from 'electron';
import type { Bilingual, Language } from '../../shared/core/text.ts';
import { NewerDatabaseError, sqliteCodeOf } from '../store/database.ts';
import { words } from './words.ts';

export async function saveReport(window: BrowserWindow, language: Language, text: string): Promise<boolean> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title: words.saveReport[language],
    defaultPath: 'oubliette-report.json',
    filters: [{ name: 'JSON', extensions: ['json'] }],
  });
  if (!canceled) await writeFile(filePath, text);
  return !canceled;
}

function causeOf(error: unknown): Bilingual {
  if (error instanceof NewerDatabaseError) return words.newerDatabase;
  return sqliteCodeOf(error) === 'SQLITE_BUSY' ? words.busyDatabase : words.unreadableDatabase;
}

export function showStoreFailure(error: unknown, path: string, language: Language): void {
  const detail = `${causeOf(error)[language]}\n\n${path}`;
  console.error(`${words.cannotStart[language]}. ${detail}\n${error}`);
  dialog.showErrorBox(words.cannotStart[language], detail);
}
