import { isDeepStrictEqual } from 'node:util';
import type { Message } from '../../shared/core/message.ts';
import type { Notice, TableSnapshot } from '../../shared/protocol.ts';
import { refuse } from '../rpc/refusal.ts';
import type { Watcher } from '../session/bots.ts';
import type { Author, Cause, Table, TableChange } from '../session/table.ts';
import { digestOf } from './tokens.ts';

export type Send = (notice: Notice) => void;

export interface Place {
  table: Table;
  seat: string;
  author: Author;
}

function isNews(next: TableSnapshot, last: TableSnapshot): boolean {
  const known = (shown: TableSnapshot): unknown[] => [
    shown.saveId,
    shown.seat,
    shown.botToPlay,
    shown.view,
    shown.log,
  ];
  return next.events.length > 0 || !isDeepStrictEqual(known(next), known(last));
}

/**
 * The game as it is shown on a screen that is not the host's. That screen hears of no step that changes
 * nothing for its seat, and counts revisions of its own, so that not even the number of such steps reaches it.
 */
export class Viewer implements Watcher {
  /** Starting from the clock, no count of an earlier connection comes round again. */
  private revision = Date.now() * 1000;
  private readyAt: number | null = null;
  private shown: TableSnapshot | null = null;
  /** The change that this screen has just made, which it learns of from its reply. */
  private own: TableChange | null = null;

  constructor(
    readonly send: Send,
    readonly findPlace: () => Place | null,
    readonly isSlow: () => boolean = () => false,
  ) {}

  get isReady(): boolean {
    return this.readyAt === this.revision;
  }

  get place(): Place {
    return this.findPlace() ?? refuse('host.notSeated');
  }

  setReady(revision: number | null): void {
    this.readyAt = revision;
  }

  /** The game as it stands, for a reply. */
  look(): TableSnapshot | null {
    const place = this.findPlace();
    this.shown = place && this.stamp(this.snapshotAt(place, 'seat', []));
    return this.shown;
  }

  follow(change: TableChange): void {
    if (change.author !== this.findPlace()?.author) {
      this.refresh(change.cause, change.events);
      return;
    }
    this.own = change;
    this.revision++;
  }

  /** Sends the game, if this screen would see any difference. */
  refresh(cause: Cause = 'seat', events: Message[] = []): void {
    const place = this.findPlace();
    const next = place && this.snapshotAt(place, cause, events);
    if (next && this.shown ? !isNews(next, this.shown) : next === this.shown) return;
    this.shown = next && this.stamp(next);
    this.send({ kind: 'table', table: this.shown });
  }

  command(revision: number, command: unknown): TableSnapshot {
    return this.act(revision, ({ table, seat, author }) =>
      table.command(seat, table.head.revision, command, author),
    );
  }

  undo(revision: number): TableSnapshot {
    return this.act(revision, ({ table, seat, author }) => table.undoOwn(seat, author));
  }

  private act(revision: number, change: (place: Place) => void): TableSnapshot {
    const { place } = this;
    if (!this.shown || revision !== this.revision) refuse('host.stale');
    change(place);
    const { cause = 'step', events = [] } = this.own ?? {};
    this.shown = { ...this.snapshotAt(this.place, cause, events), revision: this.revision };
    return this.shown;
  }

  private stamp(snapshot: TableSnapshot): TableSnapshot {
    return { ...snapshot, revision: ++this.revision };
  }

  private snapshotAt({ table, seat, author }: Place, cause: Cause, events: Message[]): TableSnapshot {
    return {
      ...table.show(seat, cause, events),
      saveId: digestOf(table.saveId),
      canUndo: table.mayUndoOwn(author),
      canRedo: false,
    };
  }
}
