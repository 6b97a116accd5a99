import type { Message } from '../../shared/core/message.ts';
import type { ReplyOf, TableSnapshot } from '../../shared/protocol.ts';
import type { Change, Head, History } from '../store/history.ts';
import { fitToSeats, joined, type Played } from './fit-to-seats.ts';
import type { HostedGame } from './hosted-game.ts';
import { Log, type LogPage } from './log.ts';
import { Refusal, refuse } from './refusal.ts';
import { canUndoFrom, planReplay, planRewind } from './rewind.ts';
import type { SeedSource } from './seeds.ts';

export type Cause = TableSnapshot['cause'];

/** Whoever makes a change: a screen, by a name of its own, or the program. */
export type Author = string;
export const HOST: Author = 'host';
export const PROGRAM: Author = 'program';

export interface TableChange {
  cause: Cause;
  events: Message[];
  author: Author;
}

interface Surroundings {
  /** The seats of the other screens. */
  seats(): string[];
  /** Called once a change is committed. It must not throw. */
  onChange(change: TableChange): void;
}

/** One open game. Whatever throws in here, be it a refusal, a fault or a failed write, changes nothing. */
export class Table {
  /** The seed given to the latest command, if it got one, for a fault report. */
  private freshSeed: number | null = null;
  /** Who made each step of this sitting that exposed nothing. */
  private readonly harmlessSteps = new Map<number, Author>();
  /** Several screens may share a seat, and a view is the costliest part of a step. */
  private readonly views = new WeakMap<Head, Map<string, unknown>>();
  private readonly chronicle: Log;

  constructor(
    readonly game: HostedGame,
    private readonly history: History,
    private readonly seeds: SeedSource,
    private readonly surroundings: Surroundings,
  ) {
    this.chronicle = new Log(game, history);
  }

  get saveId(): string {
    return this.history.saveId;
  }

  get head(): Readonly<Head> {
    return this.history.head;
  }

  get botSeat(): string | null {
    return this.history.isSealed ? null : this.game.botSeat(this.head.state);
  }

  hasSeat(seat: string): boolean {
    return this.game.hasSeat(this.head.state, seat);
  }

  show(seat: string, cause: Cause, events: Message[] = []): TableSnapshot {
    if (!this.hasSeat(seat)) refuse('host.noSuchSeat');
    return this.snapshot(this.head, seat, cause, events);
  }

  command(seat: string, revision: number, input: unknown, author = HOST): TableSnapshot {
    this.checkRevision(revision);
    const command = this.game.commandSchema.safeParse(input);
    if (!command.success) refuse('host.badCommand');

    // An undo may have gone back past the fitting, and the command itself may spoil it.
    const seats = this.surroundings.seats();
    const state = this.stateToPlayFrom();
    const before = fitToSeats(this.game, state, seats);
    const outcome = this.game.apply(before?.state ?? state, seat, command.data);
    if (!outcome.ok) throw new Refusal(outcome.refusal);
    const played = joined(before, outcome, outcome.side);
    const after = fitToSeats(this.game, played.state, seats);
    return this.commitStep(after ? joined(played, after, outcome.side) : played, seat, author);
  }

  /** Makes a step of whatever the game needs changed for the screens that are now at the table. */
  fitToSeats(): void {
    const seats = this.surroundings.seats();
    if (seats.length === 0 || this.history.isSealed) return;
    const fitted = fitToSeats(this.game, this.stateToPlayFrom(), seats);
    if (fitted) this.commitStep(fitted, this.game.sharedSeat, PROGRAM);
  }

  undo(seat: string, revision: number, consented: boolean): ReplyOf<'table.undo'> {
    this.checkRevision(revision);
    if (!canUndoFrom(this.history, this.head.position)) refuse('host.nothingToUndo');

    const { change, side, exposed } = planRewind(this.game, this.history);
    if (exposed && !consented) {
      const opponent = this.game.opponentOf(this.head.state, side);
      if (opponent !== null) return { consent: { side: opponent, exposed } };
    }
    return { table: this.commit(change, seat, { cause: 'undo', events: [], author: HOST }) };
  }

  mayUndoOwn(author: Author): boolean {
    return !this.history.isSealed && this.harmlessSteps.get(this.head.position) === author;
  }

  /** The only undo that another screen has: its own last step, if that needs nobody's consent. */
  undoOwn(seat: string, author: Author): void {
    if (!this.mayUndoOwn(author)) refuse('host.hostUndoes');
    this.commit(this.history.planUndo(null), seat, { cause: 'undo', events: [], author });
  }

  redo(seat: string, revision: number): TableSnapshot {
    this.checkRevision(revision);
    if (this.head.position === this.head.lastStep) refuse('host.nothingToRedo');
    const { change, events } = planReplay(this.game, this.history);
    return this.commit(change, seat, { cause: 'redo', events, author: HOST });
  }

  log(seat: string, before: number): LogPage {
    return this.chronicle.page(seat, this.head.position, before);
  }

  /** All that is needed to run a faulty step again, secrets included. */
  evidence(): object {
    const { id, stateVersion } = this.game;
    return { game: id, stateVersion, freshSeed: this.freshSeed, ...this.head };
  }

  private checkRevision(revision: number): void {
    if (this.history.isSealed) refuse('host.sealed');
    if (revision !== this.head.revision) refuse('host.stale');
  }

  /** The undone steps may have shown what the dice held next, whether or not the next one rolls them. */
  private stateToPlayFrom(): object {
    const { state, position, lastStep, revision } = this.head;
    this.freshSeed = position < lastStep ? this.seeds(revision + 1) : null;
    return this.freshSeed === null ? state : this.game.reseed(state, this.freshSeed);
  }

  private commitStep({ state, events, side, exposed }: Played, seat: string, author: Author): TableSnapshot {
    const change = this.history.planStep(state, { events, side, exposed, seed: this.freshSeed });
    return this.commit(change, seat, { cause: 'step', events, author }, () => {
      if (exposed) this.harmlessSteps.delete(change.head.position);
      else this.harmlessSteps.set(change.head.position, author);
    });
  }

  /** A step that cannot be shown must not be saved, or the game could never be opened again. */
  private commit(change: Change, seat: string, told: TableChange, onCommitted?: () => void): TableSnapshot {
    const { head } = change;
    const { sharedSeat } = this.game;
    const shownSeat = told.author !== PROGRAM && this.game.hasSeat(head.state, seat) ? seat : sharedSeat;
    const firstChanged = Math.min(head.position, this.head.position + 1);
    this.view(sharedSeat, head);
    this.chronicle.forgetFrom(firstChanged);
    let snapshot: TableSnapshot;
    try {
      snapshot = this.history.commit(change, this.game.summary(head.state), () =>
        this.snapshot(head, shownSeat, told.cause, told.events),
      );
    } catch (error) {
      this.chronicle.forgetFrom(firstChanged);
      throw error;
    }
    onCommitted?.();
    this.surroundings.onChange(told);
    return snapshot;
  }

  private view(seat: string, head: Head): unknown {
    const views = this.views.get(head) ?? new Map();
    this.views.set(head, views);
    if (!views.has(seat)) views.set(seat, this.game.view(head.state, seat));
    return views.get(seat);
  }

  private snapshot(head: Head, seat: string, cause: Cause, events: Message[]): TableSnapshot {
    const { position, lastStep, revision } = head;
    return {
      saveId: this.saveId,
      game: this.game.id,
      revision,
      seat,
      cause,
      view: this.view(seat, head),
      events: this.game.eventsFor(events, seat),
      log: this.chronicle.page(seat, position),
      botToPlay: this.game.botSeat(head.state) !== null,
      canUndo: canUndoFrom(this.history, position) && !this.history.isSealed,
      canRedo: position < lastStep && !this.history.isSealed,
    };
  }
}
