import { z } from 'zod';
import { applyChange, type Change, changeBetween } from './changes.ts';
import type { Notice, TableSnapshot } from './protocol.ts';
import { isTable, swapped } from './table-frames.ts';

/** The protocol as it travels over a WebSocket: one JSON text to a message. */

export const SOCKET_PATH = '/socket';
/** The host sends something at least this often, so that silence means a lost link. */
export const BEAT_MS = 5000;
/** The codes with which the host closes a socket for good. */
export const CLOSED = { refused: 4001, replaced: 4002 } as const;
export type Dismissal = keyof typeof CLOSED;

/**
 * What a client may ask for in its socket's address, as in `wants=changes,company`. One that asks for
 * nothing gets the protocol as it was first released.
 */
export const WISHES = ['changes', 'company', 'jobs'] as const;
export type Wish = (typeof WISHES)[number];
/** The kinds of notice that `company` brings. */
export const COMPANY_NOTICES: readonly string[] = ['presence', 'pointer', 'chat', 'town'];

export function wishesIn(query: URLSearchParams): Wish[] {
  const named = query.get('wants')?.split(',') ?? [];
  return WISHES.filter((wish) => named.includes(wish));
}

export const callSchema = z.strictObject({ id: z.int(), route: z.string().max(80), payload: z.unknown() });
export type Call = z.infer<typeof callSchema>;

/** A reply, a notice or a beat. The transport checks what is inside. */
export type HostFrame = { id: number; result: unknown } | { notice: unknown } | { beat: true };

const BYTES = '$bytes';
/** More arguments than this would overflow the stack. */
const CHUNK = 0x8000;

function toBase64(bytes: Uint8Array): string {
  let binary = '';
  for (let start = 0; start < bytes.length; start += CHUNK) {
    // Spreading them is many times slower, and a large file would keep the page silent until its link is dropped.
    binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(start, start + CHUNK));
  }
  return btoa(binary);
}

function fromBase64(text: string): Uint8Array {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** It reads the holder's own value, since a Node buffer has turned itself into JSON by now. */
function packBytes(this: Record<string, unknown>, key: string, value: unknown): unknown {
  const own = this[key];
  return own instanceof Uint8Array ? { [BYTES]: toBase64(own) } : value;
}

function unpackBytes(_key: string, value: unknown): unknown {
  const packed = typeof value === 'object' && value !== null && BYTES in value ? value[BYTES] : null;
  return typeof packed === 'string' ? fromBase64(packed) : value;
}

/** No notice holds bytes, and looking for them would slow down every step. */
export function encodeFrame(frame: Call | HostFrame): string {
  return 'notice' in frame ? JSON.stringify(frame) : JSON.stringify(frame, packBytes);
}

/** Throws on text that is not a frame's. */
export function decodeFrame(text: string): unknown {
  return text.includes(`"${BYTES}"`) ? JSON.parse(text, unpackBytes) : JSON.parse(text);
}

type LogEntry = TableSnapshot['log'][number];

/**
 * The log is half of a pushed table, and nearly all of it was in the one before. Such an entry travels as
 * its number alone. Each end of a socket keeps one of these.
 */
export class LogMemory {
  private last = new Map<number, LogEntry>();

  shorten(notice: Notice): unknown {
    if (notice.kind !== 'table' || !notice.table) return notice;
    const log = notice.table.log.map((entry) => (this.last.get(entry.step) === entry ? entry.step : entry));
    this.remember(notice.table.log);
    return { ...notice, table: { ...notice.table, log } };
  }

  restore(shortened: unknown): Notice {
    const notice = shortened as Notice;
    if (notice.kind !== 'table' || !notice.table) return notice;
    const sent: (LogEntry | number)[] = notice.table.log;
    const log = sent.flatMap((entry) => (typeof entry === 'number' ? (this.last.get(entry) ?? []) : entry));
    this.remember(log);
    return { ...notice, table: { ...notice.table, log } };
  }

  private remember(log: readonly LogEntry[]): void {
    this.last = new Map(log.map((entry) => [entry.step, entry]));
  }
}

const CHANGE = '$change';

/**
 * For a client that wants `changes`, each table travels as its difference from the one before on that socket.
 * It is worked out from what the seat is sent and from nothing else. Each end keeps one of these.
 */
export class ChangeMemory {
  private last: unknown = {};

  shorten(frame: HostFrame): HostFrame {
    return swapped(frame, (table) => {
      if (!isTable(table)) return undefined;
      const change = changeBetween(this.last, table) ?? { fields: {} };
      this.last = table;
      return { [CHANGE]: change };
    }) as HostFrame;
  }

  restore(frame: HostFrame): HostFrame {
    return swapped(frame, (sent) => {
      if (!(CHANGE in sent)) return undefined;
      this.last = applyChange(this.last, sent[CHANGE] as Change);
      return this.last;
    }) as HostFrame;
  }
}
