import type { BrowserWindow } from 'electron';
import type { Notice } from '../../shared/protocol.ts';
import { hostMessage } from '../rpc/refusal.ts';
import type { Router } from '../rpc/router.ts';
import { NOTICE_CHANNEL, REQUEST_CHANNEL } from './channels.ts';

/** A table crosses to the page as JSON text. As an object it would be copied twice, at five times the cost. */
const STEP_ROUTES: readonly unknown[] = ['table.command', 'table.undo', 'table.redo', 'table.seat'];

/** Loads the app's page. Only that page, in the top frame of that window, reaches that router. */
export function openPage(window: BrowserWindow, origin: string, router: Router): void {
  window.webContents.ipc.handle(
    REQUEST_CHANNEL,
    async ({ senderFrame }, route: unknown, payload: unknown) => {
      const isOurs =
        !window.isDestroyed() &&
        senderFrame === window.webContents.mainFrame &&
        senderFrame.origin === origin;
      if (!isOurs) return { ok: false, refusal: hostMessage('host.badRequest') };
      const reply = await router(route, payload);
      return reply.ok && STEP_ROUTES.includes(route) ? JSON.stringify(reply) : reply;
    },
  );
  window.loadURL(`${origin}/index.html`).catch(console.error);
}

export function notify(window: BrowserWindow, notice: Notice): void {
  if (window.isDestroyed()) return;
  window.webContents.send(NOTICE_CHANNEL, notice.kind === 'table' ? JSON.stringify(notice) : notice);
}
