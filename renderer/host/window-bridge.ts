import type { Bridge } from '../../shared/protocol.ts';
import { FeedReader } from '../../shared/window-feed.ts';

/** The way to the host from the app's own window. It hears every notice, as each table builds on the one before. */
export function windowBridge(ipc: Bridge): Bridge {
  const feed = new FeedReader();
  const listeners = new Set<(notice: unknown) => void>();
  ipc.listen((sent) =>
    feed.unpack(sent, (notice) => {
      for (const listener of [...listeners]) listener(notice);
    }),
  );
  return {
    async request(route, payload) {
      const sent = await ipc.request(route, payload);
      return new Promise((resolve) => feed.unpack(sent, resolve));
    },
    listen(onNotice) {
      listeners.add(onNotice);
      return () => listeners.delete(onNotice);
    },
  };
}
