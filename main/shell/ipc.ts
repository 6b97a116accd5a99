import type { BrowserWindow } from 'electron';
import type { Notice } from '../../shared/protocol.ts';
import { hostMessage } from '../host/refusal.ts';
import type { Router } from '../host/router.ts';
import { NOTICE_CHANNEL, REQUEST_CHANNEL } from './channels.ts';

/** Loads the app's page. Only that page, in the top frame of that window, reaches that router. */
export function openPage(window: BrowserWindow, origin: string, router: Router): void {
  window.webContents.ipc.handle(REQUEST_CHANNEL, ({ senderFrame }, route: unknown, payload: unknown) => {
    const isOurs =
      !window.isDestroyed() && senderFrame === window.webContents.mainFrame && senderFrame.origin === origin;
    return isOurs ? router(route, payload) : { ok: false, refusal: hostMessage('host.badRequest') };
  });
  window.loadURL(`${origin}/index.html`).catch(console.error);
}

export function notify(window: BrowserWindow, notice: Notice): void {
  if (!window.isDestroyed()) window.webContents.send(NOTICE_CHANNEL, notice);
}
