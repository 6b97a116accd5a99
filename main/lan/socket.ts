import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { WebSocket } from 'ws';
import { MAX_SHARED_BYTES, MEGABYTE } from '../../shared/files/limits.ts';
import {
  BEAT_MS,
  type Call,
  CLOSED,
  callSchema,
  decodeFrame,
  encodeFrame,
  type HostFrame,
  LogMemory,
} from '../../shared/wire.ts';
import type { Channel } from '../clients/guest-connections.ts';
import type { Connection } from '../clients/viewer-handlers.ts';
import { hostMessage } from '../rpc/refusal.ts';

/** A guest may spend this many points in that many seconds. A request costs one, unless it is listed. */
export const ALLOWANCE = { points: 200, duration: 5 };
const COSTS = new Map([
  ['table.ping', 20],
  ['guest.ask', 20],
  ['guest.leave', 20],
  ['app.start', 20],
]);
/** The largest file in base64, which takes four characters for three bytes, and the request round it. */
export const LARGEST_HOST_MESSAGE = Math.ceil(MAX_SHARED_BYTES / 3) * 4 + MEGABYTE;
/** A browser that has this much still to read has stopped reading. It gets a fresh view when it is back. */
const MOST_UNREAD_BYTES = 128 * 2 ** 20;
const MISSED_BEATS = 3;
const MALFORMED = 1007;
const FLOODING = 1008;

export interface Admission {
  /** A guest's messages are bounded in size and rate. The host's carry whole files. */
  trusted: boolean;
  /** One who holds a token is let in however many others there are, as they replace their own older socket. */
  known: boolean;
  connect(channel: Channel): Connection;
}

function callIn(text: string): Call | undefined {
  try {
    return callSchema.safeParse(decodeFrame(text)).data;
  } catch {
    return undefined;
  }
}

function keepAlive(socket: WebSocket, send: (frame: HostFrame) => void): void {
  let missed = 0;
  const timer = setInterval(() => {
    if (++missed > MISSED_BEATS) return socket.terminate();
    socket.ping();
    send({ beat: true });
  }, BEAT_MS);
  socket.on('pong', () => {
    missed = 0;
  });
  socket.on('close', () => clearInterval(timer));
}

/** Carries one browser's requests to the host, and the host's replies and notices back. */
export function serveSocket(socket: WebSocket, { trusted, connect }: Admission): void {
  const limiter = trusted ? null : new RateLimiterMemory(ALLOWANCE);
  const mostUnread = MOST_UNREAD_BYTES + (trusted ? LARGEST_HOST_MESSAGE : 0);
  const isOpen = (): boolean => socket.readyState === socket.OPEN;

  function send(frame: HostFrame): void {
    if (socket.bufferedAmount > mostUnread) socket.terminate();
    else if (isOpen()) socket.send(encodeFrame(frame));
  }

  const logs = new LogMemory();
  const connection = connect({
    send: (notice) => send({ notice: logs.shorten(notice) }),
    dismiss: (why) => socket.close(CLOSED[why]),
  });

  async function answer({ id, route, payload }: Call): Promise<void> {
    const spent = (await limiter?.penalty('', COSTS.get(route) ?? 1))?.consumedPoints ?? 0;
    if (spent > ALLOWANCE.points * 2) socket.close(FLOODING);
    if (!isOpen()) return;
    const tooFast = { ok: false, refusal: hostMessage('host.tooFast') };
    send({ id, result: spent > ALLOWANCE.points ? tooFast : await connection.request(route, payload) });
  }

  socket.on('message', (data, isBinary) => {
    const call = isBinary || !isOpen() ? undefined : callIn(String(data));
    if (call) answer(call).catch(() => socket.terminate());
    else socket.close(MALFORMED);
  });
  socket.on('close', connection.end);
  keepAlive(socket, send);
}
