import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge } from '../../shared/protocol.ts';
import { NOTICE_CHANNEL, REQUEST_CHANNEL } from './channels.ts';

const bridge: Bridge = {
  request: (route, payload) => ipcRenderer.invoke(REQUEST_CHANNEL, route, payload),
  listen(onNotice) {
    // The event would hand the page a way to send on any channel, so only the notice crosses.
    const listener = (_event: unknown, notice: unknown): void => onNotice(notice);
    ipcRenderer.on(NOTICE_CHANNEL, listener);
    return () => {
      ipcRenderer.off(NOTICE_CHANNEL, listener);
    };
  },
};

contextBridge.exposeInMainWorld('oubliette', bridge);
