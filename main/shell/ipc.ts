import type { BrowserWindow } from 'electron';
import type { Notice } from '../../shared/protocol.ts';
import { hostMessage } from '../host/refusal.ts';
import type { Router } from '../host/router.ts';
import { NOTICE_CHANNEL, REQUEST_CHANNEL } from './channels.ts';
import { APP_ORIGIN } from './pages.ts';

/** Only the app's own page, in the top frame of that window, reaches that router. */
export function answerRequests(window: BrowserWindow, router: Router): void {
  window.webContents.ipc.handle(REQUEST_CHANNEL, ({ senderFrame }, route: unknown, payload: unknown) => {
    const isOurs =
      !window.isDestroyed() &&
      senderFrame === window.webContents.mainFrame &&
      senderFrame.origin === APP_ORIGIN;
    return isOurs ? router(route, payload) : { ok: false, refusal: hostMessage('host.badRequest') };
  });
}

export function notify(window: BrowserWindow, notice: Notice): void {
  if (!window.isDestroyed()) window.webContents.send(NOTICE_CHANNEL, notice);
}
