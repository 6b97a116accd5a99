import { once } from 'node:events';
import { WebSocket } from 'ws';

// This stands for a program that somebody wrote against protocol 1, so it imports none of the project's code.

export type Reply = { ok: true; value: unknown } | { ok: false; refusal: { key: string } };
export type HeardNotice = { kind: string; [field: string]: unknown };

/** A dungeon's offer holds its command, and Relic's is chosen by its id. */
interface Offer {
  id?: string;
  command?: { type: string };
  refusal?: unknown;
  needs?: string[];
}

export interface Table {
  game: string;
  revision: number;
  view: { offers: Offer[] };
}

export function tableIn(value: unknown): Table | null {
  const table = ((value as { table?: unknown } | null)?.table ?? value) as Table | null;
  return table?.view ? table : null;
}

const CLOSED: Reply = { ok: false, refusal: { key: 'the socket is closed' } };

export class SocketClient {
  /** The latest that it was sent. */
  table: Table | null = null;
  readonly notices: HeardNotice[] = [];
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  private lastId = 0;

  private constructor(private readonly socket: WebSocket) {
    socket.on('message', (data) => this.hear(JSON.parse(String(data))));
    socket.on('close', () => {
      for (const answer of this.waiting.values()) answer(CLOSED);
    });
  }

  /** The keys after the link's `#` go into the socket's query, with a seated guest's token if there is one. */
  static async open(link: string, token?: string): Promise<SocketClient> {
    const { host, origin, hash } = new URL(link);
    const query = token ? new URLSearchParams({ token }) : hash.slice(1);
    const socket = new WebSocket(`ws://${host}/socket?${query}`, { origin });
    const client = new SocketClient(socket);
    await once(socket, 'open');
    return client;
  }

  request(route: string, payload: unknown): Promise<Reply> {
    if (this.socket.readyState !== WebSocket.OPEN) return Promise.resolve(CLOSED);
    const id = ++this.lastId;
    this.socket.send(JSON.stringify({ id, route, payload }));
    return new Promise((resolve) => this.waiting.set(id, resolve));
  }

  close(): void {
    this.socket.terminate();
  }

  private hear(frame: { id?: number; result?: Reply; notice?: HeardNotice }): void {
    this.table = tableIn(frame.result?.ok ? frame.result.value : frame.notice) ?? this.table;
    if (frame.notice) this.notices.push(frame.notice);
    if (frame.id !== undefined && frame.result) this.waiting.get(frame.id)?.(frame.result);
  }
}
