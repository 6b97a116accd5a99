import { z } from 'zod';
import { type Draft, draftSchema, workOf } from '../../shared/dungeon/authoring/editor/draft.ts';
import type { Result } from '../../shared/protocol.ts';
import type { Transport } from '../host/transport.ts';

const PREFIX = 'oubliette.unsent.';

const parcelSchema = z.object({ version: z.literal(1), editedAt: z.number(), draft: draftSchema });
type Parcel = z.infer<typeof parcelSchema>;

export type Shelf = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;
export type SaveState = 'saved' | 'saving' | 'failed';

/** Holds each changed draft, in the browser's storage too, until the host says that it has it. */
export class Outbox {
  private readonly unsent = new Map<string, { draft: Draft; hasFailed: boolean; isShelved: boolean }>();
  private readonly listeners = new Set<() => void>();
  private flushed = Promise.resolve();

  constructor(
    private readonly host: Pick<Transport, 'request'>,
    private readonly shelf: () => Shelf,
  ) {}

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  stateOf(id: string): SaveState {
    const waiting = this.unsent.get(id);
    if (!waiting) return 'saved';
    return waiting.hasFailed ? 'failed' : 'saving';
  }

  /** The latest of a draft, if the host may lack it. */
  held(id: string): Draft | undefined {
    return this.unsent.get(id)?.draft;
  }

  /** Some work would not outlast the page. */
  get isAtRisk(): boolean {
    return [...this.unsent.values()].some(({ isShelved }) => !isShelved);
  }

  /** Resolves with the host's answer. */
  async post(draft: Draft): Promise<Result<unknown>> {
    const { id } = workOf(draft);
    const parcel: Parcel = { version: 1, editedAt: Date.now(), draft };
    const isShelved = this.onShelf((shelf) => shelf.setItem(PREFIX + id, JSON.stringify(parcel)));
    const waiting = { draft, isShelved, hasFailed: this.stateOf(id) === 'failed' };
    this.unsent.set(id, waiting);
    this.tell();
    const reply = await this.host.request('editor.save', draft);
    if (this.unsent.get(id) !== waiting) return reply;
    if (reply.ok) this.forget(id);
    else waiting.hasFailed = true;
    this.tell();
    return reply;
  }

  /** Sends again what failed, and what an earlier page left on the shelf. One round ends before the next begins. */
  flush(): Promise<void> {
    const round = this.flushed.then(() => this.sendAll());
    this.flushed = round.catch(() => {});
    return round;
  }

  private async sendAll(): Promise<void> {
    const failed = [...this.unsent.values()].filter(({ hasFailed }) => hasFailed);
    await Promise.all(failed.map(({ draft }) => this.post(draft)));
    for (const parcel of this.leftOver()) await this.recover(parcel);
  }

  forget(id: string): void {
    this.unsent.delete(id);
    this.onShelf((shelf) => shelf.removeItem(PREFIX + id));
  }

  /** If the draft has since been changed or deleted elsewhere, the work comes back as a draft of its own. */
  private async recover({ draft, editedAt }: Parcel): Promise<void> {
    const { id } = workOf(draft);
    const cards = await this.host.request('editor.list', {});
    if (!cards.ok) return;
    const savedAt = cards.value.find((card) => card.id === id)?.savedAt;
    const stored = await this.host.request('editor.get', { id });
    const isThere = stored.ok && JSON.stringify(stored.value) === JSON.stringify(draft);
    const route = savedAt !== undefined && savedAt <= editedAt ? 'editor.save' : 'editor.create';
    if (this.unsent.has(id)) return;
    if (isThere || (await this.host.request(route, draft)).ok) this.forget(id);
  }

  private leftOver(): Parcel[] {
    const parcels: Parcel[] = [];
    this.onShelf((shelf) => {
      for (let index = 0; index < shelf.length; index++) {
        const key = shelf.key(index);
        if (!key?.startsWith(PREFIX) || this.unsent.has(key.slice(PREFIX.length))) continue;
        const parcel = parcelSchema.safeParse(JSON.parse(shelf.getItem(key) ?? 'null')).data;
        if (parcel) parcels.push(parcel);
      }
    });
    return parcels;
  }

  /** False if the browser's storage is full or forbidden. */
  private onShelf(use: (shelf: Shelf) => void): boolean {
    try {
      use(this.shelf());
      return true;
    } catch {
      return false;
    }
  }

  private tell(): void {
    for (const listener of this.listeners) listener();
  }
}
