import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { WebSocket } from 'ws';
import { MAX_SHARED_BYTES, MEGABYTE } from '../../shared/files/limits.ts';
import type { Notice } from '../../shared/protocol.ts';
import {
  type Call,
  ChangeMemory,
  CLOSED,
  COMPANY_NOTICES,
  callSchema,
  decodeFrame,
  encodeFrame,
  type HostFrame,
  LogMemory,
  type Wish,
} from '../../shared/wire.ts';
import type { Channel } from '../clients/guest-connections.ts';
import type { Connection } from '../clients/viewer-handlers.ts';
import { hostMessage } from '../rpc/refusal.ts';
import { LinkWatch } from './link-watch.ts';

/** A guest may spend this many points in that many seconds. A request costs one, unless it is listed. */
export const ALLOWANCE = { points: 200, duration: 5 };
const COSTS = new Map([
  ['table.ping', 20],
  ['guest.ask', 20],
  ['guest.leave', 20],
  ['app.start', 20],
  ['chat.say', 20],
  ['party.propose', 20],
]);
/** Each of these has an allowance of its own, and so never uses up that of a player's commands. */
const COUNTED_APART = ['table.picture', 'table.point', 'chat.say'];
/** The largest file in base64, which takes four characters for three bytes, and the request round it. */
export const LARGEST_HOST_MESSAGE = Math.ceil(MAX_SHARED_BYTES / 3) * 4 + MEGABYTE;
/** A browser that has this much still to read has stopped reading. It gets a fresh view when it is back. */
const MOST_UNREAD_BYTES = 128 * 2 ** 20;
const MALFORMED = 1007;
const FLOODING = 1008;

export interface Admission {
  /** A guest's messages are bounded in size and rate. The host's carry whole files. */
  trusted: boolean;
  /** Whose token it showed. A holder is let in however many others there are, as they replace their own older socket. */
  holder: string | null;
  connect(channel: Channel): Connection;
}

function callIn(text: string): Call | undefined {
  try {
    return callSchema.safeParse(decodeFrame(text)).data;
  } catch {
    return undefined;
  }
}

/** Carries one browser's requests to the host, and the host's replies and notices back. */
export function serveSocket(socket: WebSocket, { trusted, connect }: Admission, wishes: Wish[]): void {
  const limiter = trusted ? null : new RateLimiterMemory(ALLOWANCE);
  const mostUnread = MOST_UNREAD_BYTES + (trusted ? LARGEST_HOST_MESSAGE : 0);
  const isOpen = (): boolean => socket.readyState === socket.OPEN;
  const changes = wishes.includes('changes') ? new ChangeMemory() : null;
  const logs = new LogMemory();
  const link = new LinkWatch(
    socket,
    () => send({ beat: true }),
    () => connection.onSlow?.(),
  );

  function send(frame: HostFrame, compress = true): void {
    if (socket.bufferedAmount > mostUnread) socket.terminate();
    if (!isOpen()) return;
    socket.send(encodeFrame(changes?.shorten(frame) ?? frame), { compress: compress && changes !== null });
  }

  function tell(notice: Notice): void {
    if (COMPANY_NOTICES.includes(notice.kind) && !wishes.includes('company')) return;
    if (notice.kind === 'job' && !wishes.includes('jobs')) return;
    // What others write is never compressed together with a seat's secrets, whose length could then betray them.
    send({ notice: changes ? notice : logs.shorten(notice) }, notice.kind !== 'chat');
    if (notice.kind === 'table') link.measure();
  }

  const connection = connect({
    send: tell,
    dismiss: (why) => socket.close(CLOSED[why]),
    isSlow: () => link.isSlow,
  });

  async function answer({ id, route, payload }: Call): Promise<void> {
    const account = COUNTED_APART.includes(route) ? route : '';
    const spent = (await limiter?.penalty(account, COSTS.get(route) ?? 1))?.consumedPoints ?? 0;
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
}
