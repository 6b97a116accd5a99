import type { Bridge } from '../../shared/protocol.ts';
import { socketAddress } from './keys.ts';
import { SocketBridge } from './socket-bridge.ts';
import { createTransport, loadAllRoutes, type Transport } from './transport.ts';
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

// A browser fetches them while it has its link. If that fails, the first request that needs them says so.
if (!window.oubliette) loadAllRoutes().catch(() => {});
