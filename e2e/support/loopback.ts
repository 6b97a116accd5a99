import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { expect } from '@playwright/test';

export const LOOPBACK = '127.0.0.1';

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, LOOPBACK);
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Connects to a program that the test has just started, once that listens. */
export async function connectWhenReady(port: number): Promise<Socket> {
  let socket: Socket | undefined;
  await expect(async () => {
    socket = connect(port, LOOPBACK);
    await once(socket, 'connect');
  }).toPass({ timeout: 120_000 });
  return socket as Socket;
}

export interface SlowLink {
  port: number;
  /** Breaks every connection, and each new one, until it is mended. */
  cut(): void;
  mend(): void;
  close(): void;
}

/** A way to that port on which every byte takes `delayMs`, in each direction. */
export async function slowLinkTo(port: number, delayMs: number): Promise<SlowLink> {
  const open = new Set<Socket>();
  let isCut = false;

  function carry(from: Socket, to: Socket): void {
    open.add(from.setNoDelay());
    from.on('data', (bytes) => setTimeout(() => to.write(bytes), delayMs));
    from.on('error', () => {});
    from.on('close', () => {
      open.delete(from);
      setTimeout(() => to.end(), delayMs);
    });
  }

  const server = createServer((near) => {
    if (isCut) return void near.destroy();
    const far = connect(port, LOOPBACK);
    carry(near, far);
    carry(far, near);
  }).listen(0, LOOPBACK);
  await once(server, 'listening');

  function cut(): void {
    isCut = true;
    for (const socket of open) socket.destroy();
  }
  return {
    port: (server.address() as AddressInfo).port,
    cut,
    mend() {
      isCut = false;
    },
    close() {
      cut();
      server.close();
    },
  };
}
