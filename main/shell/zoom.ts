import type { BrowserWindow } from 'electron';
import { largestScale, type Scale } from '../../shared/scale.ts';
import { notify } from './ipc.ts';

/** Keeps the page at the chosen scale, or as near as the window has room for. Returns what applies a new choice. */
export function followScale(window: BrowserWindow, chosen: () => Scale): () => void {
  const apply = (): void => {
    if (window.isDestroyed()) return;
    const { width, height } = window.getContentBounds();
    const largest = largestScale(width, height);
    const shown = Math.min(chosen(), largest) as Scale;
    window.webContents.setZoomFactor(shown / 100);
    notify(window, { kind: 'scale', shown, largest });
  };
  window.on('resize', apply);
  window.webContents.on('dom-ready', apply).on('did-finish-load', apply);
  return apply;
}
