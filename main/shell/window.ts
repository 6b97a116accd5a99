import { BrowserWindow, type BrowserWindowConstructorOptions, nativeTheme, screen } from 'electron';
import type { Preferences } from '../store/preferences.ts';
import { boundsWithin, type Placement, placementSchema, type Size, sizeWithin } from './placement.ts';

const PLACEMENT = 'window';
const LEAST_CONTENT: Size = { width: 1280, height: 720 };
const SETTLE_MS = 500;
/** A page that crashes again this soon waits as long, so that a loop of crashes cannot take the computer. */
const CRASH_LOOP_MS = 2000;

function rememberPlacement(window: BrowserWindow, preferences: Preferences): void {
  let timer: NodeJS.Timeout | undefined;
  const save = (): void => {
    clearTimeout(timer);
    const placement: Placement = { bounds: window.getNormalBounds(), maximised: window.isMaximized() };
    try {
      preferences.set(PLACEMENT, placement);
    } catch (error) {
      // A full disk must not keep the window from moving or closing.
      console.error(error);
    }
  };
  const saveOnceSettled = (): void => {
    clearTimeout(timer);
    timer = setTimeout(save, SETTLE_MS);
  };
  window.on('resize', saveOnceSettled).on('move', saveOnceSettled).on('close', save);
  window.on('closed', () => clearTimeout(timer));
}

function reloadAfterCrash(window: BrowserWindow): void {
  let lastCrash = 0;
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit') return;
    const isLoop = Date.now() - lastCrash < CRASH_LOOP_MS;
    lastCrash = Date.now();
    // Electron is still tidying up the old page during this event.
    setTimeout(() => window.isDestroyed() || window.webContents.reload(), isLoop ? CRASH_LOOP_MS : 0);
  });
}

/** Keeps room for the screens under the frame and the menu bar, as far as the display allows. */
function setLeastSize(window: BrowserWindow): void {
  const outer = window.getBounds();
  const inner = window.getContentBounds();
  const wanted = {
    width: LEAST_CONTENT.width + outer.width - inner.width,
    height: LEAST_CONTENT.height + outer.height - inner.height,
  };
  const { width, height } = sizeWithin(wanted, screen.getDisplayMatching(outer).workArea);
  window.setMinimumSize(width, height);
}

export function createPageWindow(preload: string, options: BrowserWindowConstructorOptions): BrowserWindow {
  const window = new BrowserWindow({
    ...options,
    title: 'Oubliette',
    backgroundColor: '#0a0b0e',
    webPreferences: {
      preload,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      // Otherwise compiled code is kept only from the second launch on.
      v8CacheOptions: 'bypassHeatCheck',
    },
  });
  reloadAfterCrash(window);
  return window;
}

export function createWindow(preload: string, preferences: Preferences): BrowserWindow {
  // The screens are dark, so the frame and the menu bar should be too.
  nativeTheme.themeSource = 'dark';
  const remembered = preferences.get(PLACEMENT, placementSchema);
  const display = remembered ? screen.getDisplayMatching(remembered.bounds) : screen.getPrimaryDisplay();
  const window = createPageWindow(preload, boundsWithin(remembered?.bounds, display.workArea));
  if (remembered?.maximised) window.maximize();
  window.webContents.once('did-finish-load', () => setLeastSize(window));
  rememberPlacement(window, preferences);
  return window;
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.show();
  window.focus();
}
