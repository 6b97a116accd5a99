import { z } from 'zod';
import { type Draft, draftSchema, workOf } from '../../shared/dungeon/authoring/editor/draft.ts';
import { changeBetween, sizeOfChange } from '../../shared/dungeon/authoring/editor/draft-change.ts';
import type { Scenario } from '../../shared/dungeon/model/scenario/schema.ts';
import type { Result } from '../../shared/protocol.ts';
import type { Transport } from '../host/transport.ts';

const PREFIX = 'oubliette.unsent.';

const parcelSchema = z.object({ version: z.literal(1), editedAt: z.number(), draft: draftSchema });
type Parcel = z.infer<typeof parcelSchema>;

export type Shelf = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;
export type SaveState = 'saved' | 'saving' | 'failed';

/** A change of more rows, entries and tiles than this is no cheaper than the whole draft. */
const LARGEST_CHANGE = 2000;
/** Copying a large draft to the shelf takes longer than the host does to answer, so a change waits this long first. */
const SHELVE_AFTER_MS = 500;

interface Unsent {
  draft: Draft;
  editedAt: number;
  hasFailed: boolean;
  isShelved: boolean;
}

/** What the host holds once all that is on its way has arrived: a whole draft, then so many changes. */
interface Sent {
  scenario: Scenario;
  revision: string;
  changes: number;
}

/** Holds each changed draft, in the browser's storage too, until the host says that it has it. */
export class Outbox {
  private readonly unsent = new Map<string, Unsent>();
  private readonly sent = new Map<string, Sent>();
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

  /** For when the page is about to go. */
  shelveAll(): void {
    for (const waiting of this.unsent.values()) this.shelve(waiting);
  }

  /** Resolves with the host's answer. */
  async post(draft: Draft): Promise<Result<unknown>> {
    const { id } = workOf(draft);
    const waiting = {
      draft,
      editedAt: Date.now(),
      isShelved: false,
      hasFailed: this.stateOf(id) === 'failed',
    };
    this.unsent.set(id, waiting);
    this.tell();
    const changing = this.sendChange(id, draft);
    const changed = changing && (await changing);
    // A later version is on its way, and carries this one.
    if (changed && this.unsent.get(id) !== waiting) return { ok: true, value: {} };
    const reply = changed?.ok ? changed : await this.sendWhole(id, waiting);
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

  /** Null if the draft must go whole. */
  private sendChange(id: string, draft: Draft): Promise<Result<unknown>> | null {
    const sent = this.sent.get(id);
    if (!sent || !('scenario' in draft)) return null;
    const change = changeBetween(sent.scenario, draft.scenario);
    if (sizeOfChange(change) > LARGEST_CHANGE) return null;
    const number = sent.changes + 1;
    this.sent.set(id, { ...sent, scenario: draft.scenario, changes: number });
    const timer = setTimeout(() => this.shelveAll(), SHELVE_AFTER_MS);
    const request = { id, revision: sent.revision, number, change };
    return this.host.request('editor.change', request).finally(() => clearTimeout(timer));
  }

  private async sendWhole(id: string, waiting: Unsent): Promise<Result<unknown>> {
    const { draft } = waiting;
    this.sent.delete(id);
    this.shelve(waiting);
    const reply = await this.host.request('editor.save', draft);
    if (reply.ok && 'scenario' in draft && this.unsent.get(id) === waiting)
      this.sent.set(id, { scenario: draft.scenario, revision: reply.value.revision, changes: 0 });
    return reply;
  }

  private shelve(waiting: Unsent): void {
    const { draft, editedAt } = waiting;
    const parcel: Parcel = { version: 1, editedAt, draft };
    waiting.isShelved ||= this.onShelf((shelf) =>
      shelf.setItem(PREFIX + workOf(draft).id, JSON.stringify(parcel)),
    );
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
