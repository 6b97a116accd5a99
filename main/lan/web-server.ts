import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { WebSocketServer } from 'ws';
import { CLOSED, SOCKET_PATH, wishesIn } from '../../shared/wire.ts';
import { refuse } from '../rpc/refusal.ts';
import { FIRST_PORT } from './addresses.ts';
import { type Arrival, readArrival } from './arrival.ts';
import { ConnectionLimit } from './connection-limit.ts';
import type { Front } from './front.ts';
import { PageFiles } from './page-files.ts';
import { type Admission, LARGEST_HOST_MESSAGE, serveSocket } from './socket.ts';

const PORTS_TO_TRY = 50;
export const LARGEST_GUEST_MESSAGE = 32 * 2 ** 10;
export const MOST_SOCKETS = 24;
const REQUEST_TIMEOUT_MS = 10_000;
/** For each address: pages, their files and sockets together. Whoever holds a token has as many of their own. */
export const REQUESTS = { points: 600, duration: 60 };

export interface ServerOptions {
  address: string;
  /** Null takes the first that is free. */
  port: number | null;
  rendererFolder: string;
  /** The public addresses that lead here just now. */
  fronts?(): Front[];
  /** Null if the query of the socket's address holds no good key, and `later` if that key must wait. */
  admit(query: URLSearchParams): Admission | 'later' | null;
}

const socketServer = (maxPayload: number): WebSocketServer =>
  new WebSocketServer({ noServer: true, maxPayload, perMessageDeflate: true });

/** One port on one address: the renderer's files over HTTP, and the table over WebSocket. */
export class WebServer {
  private readonly server: Server;
  private readonly files: PageFiles;
  private readonly connections: ConnectionLimit;
  private readonly guestSockets = socketServer(LARGEST_GUEST_MESSAGE);
  private readonly hostSockets = socketServer(LARGEST_HOST_MESSAGE);
  /** These are opened only to be told that they are refused, and take no guest's place meanwhile. */
  private readonly refusedSockets = new WebSocketServer({ noServer: true, maxPayload: 1 });
  private readonly limiter = new RateLimiterMemory(REQUESTS);

  private constructor(private readonly options: ServerOptions) {
    const timeouts = { headersTimeout: REQUEST_TIMEOUT_MS, requestTimeout: REQUEST_TIMEOUT_MS };
    this.files = new PageFiles(options.rendererFolder);
    this.server = createServer(timeouts, (request, response) => {
      this.answer(request, response).catch(() => response.destroy());
    });
    this.connections = new ConnectionLimit(this.server);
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
    for (const socket of [...this.hostSockets.clients, ...this.refusedSockets.clients]) socket.terminate();
    this.server.close();
    this.server.closeAllConnections();
  }

  private read(request: IncomingMessage): Arrival {
    return readArrival(request, this.address, this.options.fronts?.() ?? []);
  }

  private async isTooFast(account: string): Promise<boolean> {
    return (await this.limiter.penalty(account)).consumedPoints > REQUESTS.points;
  }

  private async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { from, origins, path } = this.read(request);
    if (await this.isTooFast(from)) response.writeHead(429).end();
    else if (origins.length === 0) response.writeHead(403).end();
    else if (request.method !== 'GET') response.writeHead(405).end();
    else if (path === null) response.writeHead(400).end();
    // The page names its files from the folder that it is in.
    else if (path === '') response.writeHead(302, { location: `./${lastSegmentOf(request)}/` }).end();
    else await this.files.send(request, response, path, origins);
  }

  private async upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): Promise<void> {
    const turnAway = (status: number): void => {
      stream.end(`HTTP/1.1 ${status} Refused\r\nConnection: close\r\n\r\n`, () => stream.destroy());
    };
    const { from, origins, path, query } = this.read(request);
    const isFromPage = path === SOCKET_PATH && origins.includes(request.headers.origin?.toLowerCase() ?? '');
    const admission = isFromPage ? this.options.admit(query) : null;
    const holder = admission === 'later' ? null : admission?.holder;
    if (await this.isTooFast(holder ? `holder ${holder}` : from)) return turnAway(429);
    if (!isFromPage) return turnAway(403);
    if (admission === 'later') return turnAway(503);
    if (admission && !holder && this.guestSockets.clients.size >= MOST_SOCKETS) return turnAway(503);

    const admitted = admission?.trusted ? this.hostSockets : this.guestSockets;
    (admission ? admitted : this.refusedSockets).handleUpgrade(request, stream, head, (socket) => {
      // The library has closed the socket by then, with the code that says why.
      socket.on('error', () => {});
      // A browser is not shown the status of a handshake, but it is shown this.
      if (!admission) return socket.close(CLOSED.refused);
      this.connections.exempt(stream);
      serveSocket(socket, admission, wishesIn(query));
    });
  }
}

const lastSegmentOf = ({ url = '' }: IncomingMessage): string =>
  new URL(url, 'http://table').pathname.split('/').at(-1) ?? '';
