import { once } from 'node:events';
import type { Socket } from 'node:net';
import { type ClientOptions, WebSocket } from 'ws';
import type { Notice, ReplyOf, RequestOf, Result, Route, TableSnapshot } from '../../../shared/protocol.ts';
import {
  ChangeMemory,
  decodeFrame,
  encodeFrame,
  type HostFrame,
  LogMemory,
  SOCKET_PATH,
} from '../../../shared/wire.ts';

/** A browser at the table, as far as the socket goes. It keeps all that it is sent. */
export class Browser {
  readonly recording: string[] = [];
  readonly notices: Notice[] = [];
  /** The code with which the socket closes. */
  readonly closed: Promise<number>;
  table: TableSnapshot | null = null;
  /** When `table` arrived, by `performance.now()`. */
  shownAt = 0;
  token: string | null = null;
  private readonly waiting = new Map<number, (result: Result<unknown>) => void>();
  private readonly logs = new LogMemory();
  private readonly changes = new ChangeMemory();
  private lastId = 0;
  private wire: Socket | undefined;

  private constructor(readonly socket: WebSocket) {
    socket.on('upgrade', (response) => {
      this.wire = response.socket;
    });
    this.closed = new Promise((resolve) => socket.on('close', resolve));
    socket.on('message', (data) => this.hear(String(data)));
  }

  /** Opens the socket as the page at that link would. `keys` replaces those of the link. */
  static async open(
    link: string,
    keys?: Record<string, string>,
    options: ClientOptions = {},
  ): Promise<Browser> {
    const { host, origin, hash } = new URL(link);
    const query = new URLSearchParams(keys ?? hash.slice(1));
    const browser = new Browser(new WebSocket(`ws://${host}${SOCKET_PATH}?${query}`, { origin, ...options }));
    await once(browser.socket, 'open');
    return browser;
  }

  /** All that has come over the network, as it travelled. */
  get bytesRead(): number {
    return this.wire?.bytesRead ?? 0;
  }

  request(route: string, payload: unknown): Promise<Result<unknown>> {
    const id = ++this.lastId;
    this.socket.send(encodeFrame({ id, route, payload }));
    return new Promise((resolve) => this.waiting.set(id, resolve));
  }

  /** Throws on a refusal. */
  async ask<Name extends Route>(route: Name, payload: RequestOf<Name>): Promise<ReplyOf<Name>> {
    const result = await this.request(route, payload);
    if (!result.ok) throw new Error(`${route} was refused: ${JSON.stringify(result.refusal)}`);
    return result.value as ReplyOf<Name>;
  }

  /** The key of the refusal, or null if there is none. */
  async refusalOf(route: string, payload: unknown): Promise<string | null> {
    const result = await this.request(route, payload);
    return result.ok ? null : result.refusal.key;
  }

  async play(command: unknown): Promise<TableSnapshot> {
    const table = await this.ask('table.command', { revision: this.table?.revision ?? 0, command });
    this.show(table);
    return table;
  }

  /** Returns once all that the host has sent so far has arrived. */
  async catchUp(): Promise<void> {
    await this.request('table.ready', { revision: null });
  }

  close(): void {
    this.socket.terminate();
  }

  private hear(text: string): void {
    const frame = this.changes.restore(decodeFrame(text) as HostFrame);
    if (!('beat' in frame)) this.recording.push(text);
    if ('id' in frame) this.waiting.get(frame.id)?.(frame.result as Result<unknown>);
    if (!('notice' in frame)) return;
    const notice = this.logs.restore(frame.notice);
    if (notice.kind === 'table') this.show(notice.table);
    else this.notices.push(notice);
  }

  private show(table: TableSnapshot | null): void {
    this.table = table;
    this.shownAt = performance.now();
  }
}
