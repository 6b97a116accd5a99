import { z } from 'zod';

/** The protocol as it travels over a WebSocket: one JSON text to a message. */

export const SOCKET_PATH = '/socket';
/** The host sends something at least this often, so that silence means a lost link. */
export const BEAT_MS = 5000;
/** The codes with which the host closes a socket for good. */
export const CLOSED = { refused: 4001, replaced: 4002 } as const;
export type Dismissal = keyof typeof CLOSED;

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
    binary += String.fromCharCode(...bytes.subarray(start, start + CHUNK));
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
