import type { Server, Socket } from 'node:net';
import type { Duplex } from 'node:stream';

export const MOST_CONNECTIONS = 200;

/**
 * Bounds the connections that have shown no key. Past the limit, the address that holds the most loses its
 * oldest, so that whoever fills the table's port shuts nobody else out.
 */
export class ConnectionLimit {
  private readonly open = new Map<Duplex, string>();

  constructor(server: Server) {
    server.on('connection', (socket) => this.add(socket));
  }

  /** It has shown a key, and is bounded with the sockets from now on. */
  exempt(stream: Duplex): void {
    this.open.delete(stream);
  }

  private add(socket: Socket): void {
    this.open.set(socket, socket.remoteAddress ?? '');
    socket.on('close', () => this.open.delete(socket));
    if (this.open.size <= MOST_CONNECTIONS) return;

    const counts = new Map<string, number>();
    for (const address of this.open.values()) counts.set(address, (counts.get(address) ?? 0) + 1);
    const most = Math.max(...counts.values());
    const [oldest = socket] = [...this.open].find(([, address]) => counts.get(address) === most) ?? [];
    this.open.delete(oldest);
    oldest.destroy();
  }
}
