import type { Bridge } from '../../shared/protocol.ts';
import { socketAddress } from './keys.ts';
import { SocketBridge } from './socket-bridge.ts';
import { createTransport, type Transport } from './transport.ts';
import { windowBridge } from './window-bridge.ts';

declare global {
  interface Window {
    /** Only the app's own windows have it. */
    oubliette?: Bridge;
  }
}

export const host: Transport = createTransport(
  window.oubliette ? windowBridge(window.oubliette) : new SocketBridge(socketAddress),
);
