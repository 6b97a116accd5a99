import { BrowserWindow, Menu, type MenuItemConstructorOptions } from 'electron';
import { type Language, textIn } from '../../shared/core/text.ts';
import type { MenuAction } from '../../shared/protocol.ts';
import { notify } from './ipc.ts';
import { menuWords as words } from './menu-words.ts';

type Item = MenuItemConstructorOptions;
type Word = keyof typeof words;

const SEPARATOR: Item = { type: 'separator' };
const isMac = process.platform === 'darwin';

export function installMenu(window: BrowserWindow, language: Language, onOpenFile: () => void): void {
  const menu = (word: Word, submenu: Item[]): Item => ({ label: textIn(words[word], language), submenu });
  const role = (name: Word & Item['role']): Item => ({ role: name, label: textIn(words[name], language) });
  const action = (name: MenuAction, accelerator?: string): Item => ({
    id: name,
    label: textIn(words[name], language),
    accelerator,
    click: () => notify(window, { kind: 'menu', action: name }),
  });

  // The page handles these keys itself, so the menu only shows them. macOS registers them all the same,
  // and passes on those that the page leaves alone, which are meant for a text field.
  const historyAction = (name: 'undo' | 'redo', accelerator: string): Item => ({
    ...action(name, accelerator),
    registerAccelerator: false,
    click: (_item, _window, { triggeredByAccelerator }) => {
      if (triggeredByAccelerator) window.webContents[name]();
      else notify(window, { kind: 'menu', action: name });
    },
  });

  // The page reads these keys too, as only it can tell them on every keyboard layout.
  const viewAction = (name: MenuAction, accelerator: string): Item => ({
    ...action(name, accelerator),
    registerAccelerator: false,
  });

  const settings = action('settings', 'CmdOrCtrl+,');
  const macAppMenu: Item = {
    label: 'Oubliette',
    submenu: [
      action('about'),
      settings,
      SEPARATOR,
      role('hide'),
      role('hideOthers'),
      SEPARATOR,
      role('quit'),
    ],
  };
  const template = [
    ...(isMac ? [macAppMenu] : []),
    menu('file', [
      {
        id: 'openFile',
        label: textIn(words.openFile, language),
        accelerator: 'CmdOrCtrl+O',
        click: onOpenFile,
      },
      ...(isMac ? [] : [SEPARATOR, settings, SEPARATOR, role('quit')]),
    ]),
    menu('game', [
      action('home'),
      action('newGame', 'CmdOrCtrl+N'),
      action('savedGames', 'CmdOrCtrl+Shift+O'),
      SEPARATOR,
      action('screens'),
    ]),
    menu('edit', [
      historyAction('undo', 'CmdOrCtrl+Z'),
      historyAction('redo', 'CmdOrCtrl+Shift+Z'),
      SEPARATOR,
      role('cut'),
      role('copy'),
      role('paste'),
      role('selectAll'),
    ]),
    menu('view', [
      viewAction('larger', 'CmdOrCtrl+Plus'),
      viewAction('smaller', 'CmdOrCtrl+-'),
      viewAction('usualSize', 'CmdOrCtrl+0'),
      SEPARATOR,
      viewAction('sound', 'CmdOrCtrl+Shift+M'),
    ]),
    menu('window', [role('togglefullscreen'), role('minimize')]),
    menu('help', [action('rules', 'F1'), ...(isMac ? [] : [action('about')])]),
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
  // On Windows and Linux, that has put the bar on every window, the television's too.
  for (const other of BrowserWindow.getAllWindows()) if (other !== window) other.removeMenu();
}
