import type { Bridge, NoticeOf } from '../../shared/protocol.ts';
import {
  BEAT_MS,
  ChangeMemory,
  CLOSED,
  decodeFrame,
  encodeFrame,
  type HostFrame,
} from '../../shared/wire.ts';

const OFFLINE = { ok: false, refusal: { key: 'host.offline' } };
const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 4000;
const SILENCE_MS = BEAT_MS * 3;

/**
 * The way to the host from a browser. It finds a lost link again by itself.
 * A request that was under way is never sent a second time: the fresh view shows whether it was played.
 */
export class SocketBridge implements Bridge {
  private socket: WebSocket | null = null;
  private state: NoticeOf<'link'>['state'] | 'opening' = 'opening';
  private readonly listeners = new Set<(notice: unknown) => void>();
  private readonly waiting = new Map<number, (result: unknown) => void>();
  private unsent: string[] = [];
  private lastId = 0;
  private lastHeard = 0;
  private retryMs = FIRST_RETRY_MS;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly address: () => string) {
    this.connect();
    window.addEventListener('offline', () => this.lose());
    window.addEventListener('online', () => this.wake());
    document.addEventListener('visibilitychange', () => document.hidden || this.wake());
    // Another link has been opened in this tab.
    window.addEventListener('hashchange', () => location.reload());
  }

  request(route: string, payload: unknown): Promise<unknown> {
    if (this.state !== 'up' && this.state !== 'opening') return Promise.resolve(OFFLINE);
    const id = ++this.lastId;
    const text = encodeFrame({ id, route, payload });
    if (this.state === 'up') this.socket?.send(text);
    else this.unsent.push(text);
    return new Promise((resolve) => this.waiting.set(id, resolve));
  }

  listen(onNotice: (notice: unknown) => void): () => void {
    this.listeners.add(onNotice);
    return () => this.listeners.delete(onNotice);
  }

  private connect(): void {
    const socket = new WebSocket(this.address());
    const changes = new ChangeMemory();
    this.socket = socket;
    this.expectWord();
    socket.onopen = () => {
      for (const text of this.unsent.splice(0)) socket.send(text);
      this.report('up');
    };
    socket.onmessage = ({ data }) => this.hear(changes.restore(decodeFrame(data) as HostFrame));
    socket.onclose = ({ code }) => {
      if (code === CLOSED.refused) this.hangUp('refused');
      else if (code === CLOSED.replaced) this.hangUp('replaced');
      else this.lose();
    };
  }

  private hear(frame: HostFrame): void {
    this.retryMs = FIRST_RETRY_MS;
    this.expectWord();
    if ('notice' in frame) this.tell(frame.notice);
    if (!('id' in frame)) return;
    this.waiting.get(frame.id)?.(frame.result);
    this.waiting.delete(frame.id);
  }

  /** A socket whose network has gone may never say that it has closed. */
  private expectWord(): void {
    this.lastHeard = Date.now();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.lose(), SILENCE_MS);
  }

  /** Timers stand still while a phone sleeps, so on waking it looks at the clock. */
  private wake(): void {
    const hasSlept = this.state === 'up' && Date.now() - this.lastHeard > BEAT_MS * 2;
    if (!hasSlept && this.state !== 'down') return;
    this.hangUp('down');
    this.connect();
  }

  private lose(): void {
    if (this.state === 'refused' || this.state === 'replaced') return;
    this.hangUp('down');
    this.timer = setTimeout(() => this.connect(), this.retryMs);
    this.retryMs = Math.min(this.retryMs * 2, LONGEST_RETRY_MS);
  }

  private hangUp(state: NoticeOf<'link'>['state']): void {
    clearTimeout(this.timer);
    if (this.socket) Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.socket = null;
    this.unsent = [];
    for (const resolve of this.waiting.values()) resolve(OFFLINE);
    this.waiting.clear();
    this.report(state);
  }

  private report(state: NoticeOf<'link'>['state']): void {
    this.state = state;
    this.tell({ kind: 'link', state });
  }

  private tell(notice: unknown): void {
    for (const listener of this.listeners) listener(notice);
  }
}
