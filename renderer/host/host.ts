import type { Bridge } from '../../shared/protocol.ts';
import { createTransport, type Transport } from './transport.ts';

declare global {
  interface Window {
    oubliette: Bridge;
  }
}

export const host: Transport = createTransport(window.oubliette);
