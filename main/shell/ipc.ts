import type { BrowserWindow } from 'electron';
import { derived } from '../../shared/core/memo.ts';
import type { Notice } from '../../shared/protocol.ts';
import { FeedWriter } from '../../shared/window-feed.ts';
import { hostMessage } from '../rpc/refusal.ts';
import type { Router } from '../rpc/router.ts';
import { NOTICE_CHANNEL, REQUEST_CHANNEL } from './channels.ts';

const feedOf = derived((_window: BrowserWindow) => new FeedWriter());

/** Loads the app's page. Only that page, in the top frame of that window, reaches that router. */
export function openPage(window: BrowserWindow, origin: string, router: Router): void {
  // A page greets the host as it loads.
  let pages = 0;
  window.webContents.ipc.handle(
    REQUEST_CHANNEL,
    async ({ senderFrame }, route: unknown, payload: unknown) => {
      const isOurs =
        !window.isDestroyed() &&
        senderFrame === window.webContents.mainFrame &&
        senderFrame.origin === origin;
      if (!isOurs) return { ok: false, refusal: hostMessage('host.badRequest') };
      const page = route === 'app.start' ? ++pages : pages;
      const reply = await router(route, payload);
      // Its page has gone, and the next one must not be left waiting for it.
      if (page !== pages) return reply;
      if (route === 'app.start') feedOf(window).restart();
      return feedOf(window).pack(reply);
    },
  );
  window.loadURL(`${origin}/index.html`).catch(console.error);
}

export function notify(window: BrowserWindow, notice: Notice): void {
  if (window.isDestroyed()) return;
  window.webContents.send(NOTICE_CHANNEL, feedOf(window).pack(notice));
}
