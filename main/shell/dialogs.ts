import { basename, extname, join } from 'node:path';
import { app, type BrowserWindow, dialog, session } from 'electron';
import { type Language, textIn } from '../../shared/core/text.ts';
import { words } from './words.ts';

/** A file that the page hands over is written where the player chooses, and nowhere if they choose not to. */
export function askWhereToSave(language: () => Language): void {
  session.defaultSession.on('will-download', (_event, item) => {
    const name = basename(item.getFilename());
    const ending = extname(name).slice(1);
    item.setSaveDialogOptions({
      title: words.saveFile[language()],
      defaultPath: join(app.getPath('documents'), name),
      filters: ending ? [{ name: ending.toUpperCase(), extensions: [ending] }] : [],
    });
    item.once('done', (_done, state) => {
      if (state === 'interrupted')
        dialog.showErrorBox(textIn(words.cannotSave, language()), item.getSavePath());
    });
  });
}

export async function chooseFiles(window: BrowserWindow, language: Language): Promise<string[]> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    title: textIn(words.openFile, language),
    properties: ['openFile', 'multiSelections'],
  });
  return filePaths;
}
