import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { WebSocketServer } from 'ws';
import { CLOSED, SOCKET_PATH } from '../../shared/wire.ts';
import { refuse } from '../rpc/refusal.ts';
import { serveRendererFile } from '../web/renderer-files.ts';
import { isOwnHost } from './addresses.ts';
import { type Admission, LARGEST_HOST_MESSAGE, serveSocket } from './socket.ts';

export const FIRST_PORT = 4747;
const PORTS_TO_TRY = 50;
export const LARGEST_GUEST_MESSAGE = 32 * 2 ** 10;
export const MOST_SOCKETS = 24;
const MOST_CONNECTIONS = 200;
const REQUEST_TIMEOUT_MS = 10_000;
/** For each address: pages, their files and sockets together. */
const REQUESTS = { points: 600, duration: 60 };

export interface ServerOptions {
  address: string;
  /** Null takes the first that is free. */
  port: number | null;
  rendererFolder: string;
  /** Null if the query of the socket's address holds no good key, and `later` if that key must wait. */
  admit(query: URLSearchParams): Admission | 'later' | null;
}

const addressOf = ({ url = '' }: IncomingMessage): URL | null =>
  URL.canParse(url, 'http://table') ? new URL(url, 'http://table') : null;

/** One port on one address: the renderer's files over HTTP, and the table over WebSocket. */
export class WebServer {
  private readonly server: Server;
  private readonly guestSockets = new WebSocketServer({ noServer: true, maxPayload: LARGEST_GUEST_MESSAGE });
  private readonly hostSockets = new WebSocketServer({ noServer: true, maxPayload: LARGEST_HOST_MESSAGE });
  private readonly limiter = new RateLimiterMemory(REQUESTS);

  private constructor(private readonly options: ServerOptions) {
    const timeouts = { headersTimeout: REQUEST_TIMEOUT_MS, requestTimeout: REQUEST_TIMEOUT_MS };
    this.server = createServer(timeouts, (request, response) => {
      this.answer(request, response).catch(() => response.destroy());
    });
    this.server.maxConnections = MOST_CONNECTIONS;
    this.server.on('upgrade', (request, stream, head) => {
      stream.on('error', () => stream.destroy());
      this.upgrade(request, stream, head).catch(() => stream.destroy());
    });
  }

  /** Refuses, naming the cause, if it cannot listen. */
  static async open(options: ServerOptions): Promise<WebServer> {
    const { address } = options;
    const webServer = new WebServer(options);
    for (let port = options.port ?? FIRST_PORT; ; port++) {
      try {
        await once(webServer.server.listen(port, address), 'listening');
        webServer.server.on('error', console.error);
        return webServer;
      } catch (error) {
        const { code = '' } = error as NodeJS.ErrnoException;
        if (code !== 'EADDRINUSE') refuse('host.cannotListen', { address, port: String(port), code });
        const isLast = options.port !== null || port === FIRST_PORT + PORTS_TO_TRY;
        if (isLast) refuse('host.portInUse', { port: String(port) });
      }
    }
  }

  get address(): string {
    return this.options.address;
  }

  get port(): number {
    return (this.server.address() as AddressInfo).port;
  }

  dropGuests(): void {
    for (const socket of this.guestSockets.clients) socket.terminate();
  }

  close(): void {
    this.dropGuests();
    for (const socket of this.hostSockets.clients) socket.terminate();
    this.server.close();
    this.server.closeAllConnections();
  }

  /** The status with which a request is turned away, or null if it is not. */
  private async objection({ headers, socket }: IncomingMessage): Promise<number | null> {
    const { consumedPoints } = await this.limiter.penalty(socket.remoteAddress ?? '');
    if (consumedPoints > REQUESTS.points) return 429;
    return isOwnHost(headers.host, this.address, socket.localAddress) ? null : 403;
  }

  private async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const status = (await this.objection(request)) ?? (request.method === 'GET' ? null : 405);
    const path = addressOf(request)?.pathname;
    if (status !== null || path === undefined) {
      response.writeHead(status ?? 400).end();
      return;
    }
    const socketOrigin = `ws://${request.headers.host}`;
    const file = await serveRendererFile(
      this.options.rendererFolder,
      path === '/' ? '/index.html' : path,
      socketOrigin,
    );
    response
      .writeHead(file.status, Object.fromEntries(file.headers))
      .end(Buffer.from(await file.arrayBuffer()));
  }

  private async upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): Promise<void> {
    const turnAway = (status: number): void => {
      stream.end(`HTTP/1.1 ${status} Refused\r\nConnection: close\r\n\r\n`, () => stream.destroy());
    };
    const status = await this.objection(request);
    if (status !== null) return turnAway(status);
    const { origin, host } = request.headers;
    const url = addressOf(request);
    if (url?.pathname !== SOCKET_PATH || origin?.toLowerCase() !== `http://${host}`.toLowerCase())
      return turnAway(403);
    const admission = this.options.admit(url.searchParams);
    if (admission === 'later') return turnAway(503);
    if (!admission?.known && this.guestSockets.clients.size >= MOST_SOCKETS) return turnAway(503);

    const sockets = admission?.trusted ? this.hostSockets : this.guestSockets;
    sockets.handleUpgrade(request, stream, head, (socket) => {
      // The library has closed the socket by then, with the code that says why.
      socket.on('error', () => {});
      if (admission) serveSocket(socket, admission);
      // A browser is not shown the status of a handshake, but it is shown this.
      else socket.close(CLOSED.refused);
    });
  }
}
