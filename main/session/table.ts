import { isDeepStrictEqual } from 'node:util';
import type { Message } from '../../shared/core/message.ts';
import type { ReplyOf, TableSnapshot } from '../../shared/protocol.ts';
import { Refusal, refuse } from '../rpc/refusal.ts';
import type { Change, Head, History } from '../store/history.ts';
import { fitAgain, fitToSeats, joined, type Played, suitsSeat } from './fit-to-seats.ts';
import type { HostedGame } from './hosted-game.ts';
import { Log, type LogPage } from './log.ts';
import { canUndoFrom, planReplay, planRewind } from './rewind.ts';
import { afterStep, type Seating, type SeatingKeeper, seatsAt, withSeats } from './seating.ts';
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
  seating: SeatingKeeper;
  /** Called once a change is committed. It must not throw. */
  onChange(change: TableChange): void;
}

/** The saved game, fitted to those who sit at it. The fit is no step: it is saved with the next move. */
interface Standing {
  saved: Head;
  head: Head;
  seating: Seating;
  fit: Played | null;
}

/** A change, with the seating that is to follow it. */
type Move = Change & { seating: Seating };

/** One open game. Whatever throws in here, be it a refusal, a fault or a failed write, changes nothing. */
export class Table {
  /** The seed given to the latest command, if it got one, for a fault report. */
  private freshSeed: number | null = null;
  /** Who made each step of this sitting that exposed nothing. */
  private readonly harmlessSteps = new Map<number, Author>();
  /** Several screens may share a seat, and a view is the costliest part of a step. */
  private readonly views = new WeakMap<Head, Map<string, unknown>>();
  private readonly chronicle: Log;
  private standing: Standing;

  constructor(
    readonly game: HostedGame,
    private readonly history: History,
    private readonly seeds: SeedSource,
    private readonly surroundings: Surroundings,
  ) {
    this.chronicle = new Log(game, history);
    this.standing = this.standingAt(history.head, surroundings.seating.read());
  }

  get saveId(): string {
    return this.history.saveId;
  }

  get head(): Readonly<Head> {
    return this.standing.head;
  }

  get botSeat(): string | null {
    return this.history.isSealed ? null : this.game.botSeat(this.head.state);
  }

  hasSeat(seat: string): boolean {
    return this.game.hasSeat(this.head.state, seat);
  }

  show(seat: string, cause: Cause, events: Message[] = []): TableSnapshot {
    if (!this.hasSeat(seat)) refuse('host.noSuchSeat');
    return this.snapshot(this.standing, seat, cause, events);
  }

  command(seat: string, revision: number, input: unknown, author = HOST): TableSnapshot {
    this.checkRevision(revision);
    const command = this.game.commandSchema.safeParse(input);
    if (!command.success) refuse('host.badCommand');

    const outcome = this.game.apply(this.stateToPlayFrom(), seat, command.data);
    if (!outcome.ok) throw new Refusal(outcome.refusal);
    const played = joined(this.standing.fit, outcome, outcome.side);
    // The command may spoil the fit. It has its way only with those who are absent.
    const after = fitAgain(this.game, played.state, this.surroundings.seats());
    return this.commitStep(after ? joined(played, after, outcome.side) : played, seat, author);
  }

  /** Changes whatever the game needs changed for the screens that are now at the table. Undo and Redo stay as they are. */
  fitToSeats(): void {
    const seating = withSeats(this.standing.seating, this.surroundings.seats());
    if (isDeepStrictEqual(seating, this.standing.seating) || this.history.isSealed) return;
    const { head } = this.history;
    const fit = fitToSeats(this.game, this.head.state, seatsAt(seating, head.position));
    if (fit) {
      const move = { head: { ...head, revision: head.revision + 1 }, write() {}, seating };
      this.commit(move, this.game.sharedSeat, { cause: 'step', events: fit.events, author: PROGRAM });
    } else {
      this.surroundings.seating.write(seating);
      this.standing = { ...this.standing, seating };
    }
  }

  undo(seat: string, revision: number, consented: boolean): ReplyOf<'table.undo'> {
    this.checkRevision(revision);
    const rewind = planRewind(this.game, this.history) ?? refuse('host.nothingToUndo');
    const { change, side, exposed, seated } = rewind;
    if (exposed && !consented) {
      const opponent = this.game.opponentOf(this.head.state, side);
      if (opponent !== null) return { consent: { side: opponent, exposed } };
    }
    let { seating } = this.standing;
    for (const { step, seats } of seated) seating = withSeats(seating, seats, step);
    return { table: this.commit({ ...change, seating }, seat, { cause: 'undo', events: [], author: HOST }) };
  }

  mayUndoOwn(author: Author): boolean {
    return !this.history.isSealed && this.harmlessSteps.get(this.head.position) === author;
  }

  /** The only undo that another screen has: its own last step, if that needs nobody's consent. */
  undoOwn(seat: string, author: Author): void {
    if (!this.mayUndoOwn(author)) refuse('host.hostUndoes');
    const move = { ...this.history.planUndo(null), seating: this.standing.seating };
    this.commit(move, seat, { cause: 'undo', events: [], author });
  }

  redo(seat: string, revision: number): TableSnapshot {
    this.checkRevision(revision);
    if (this.head.position === this.head.lastStep) refuse('host.nothingToRedo');
    const { change, events } = planReplay(this.game, this.history);
    const move = { ...change, seating: this.standing.seating };
    return this.commit(move, seat, { cause: 'redo', events, author: HOST });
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

  private standingAt(saved: Head, seating: Seating): Standing {
    const fit = fitToSeats(this.game, saved.state, seatsAt(seating, saved.position));
    return { saved, head: fit ? { ...saved, state: fit.state } : saved, seating, fit };
  }

  private commitStep({ state, events, side, exposed }: Played, seat: string, author: Author): TableSnapshot {
    const change = this.history.planStep(state, { events, side, exposed, seed: this.freshSeed });
    const { position } = change.head;
    const seating = afterStep(this.standing.seating, position, (held) => !suitsSeat(this.game, state, held));
    return this.commit({ ...change, seating }, seat, { cause: 'step', events, author }, () => {
      if (exposed) this.harmlessSteps.delete(position);
      else this.harmlessSteps.set(position, author);
    });
  }

  /** A step that cannot be shown must not be saved, or the game could never be opened again. */
  private commit(move: Move, seat: string, told: TableChange, onCommitted?: () => void): TableSnapshot {
    const standing = this.standingAt(move.head, move.seating);
    const { head, seating } = standing;
    const { sharedSeat } = this.game;
    const shownSeat = told.author !== PROGRAM && this.game.hasSeat(head.state, seat) ? seat : sharedSeat;
    const firstChanged = Math.min(head.position, this.head.position + 1);
    this.view(sharedSeat, head);
    this.chronicle.forgetFrom(firstChanged);
    let snapshot: TableSnapshot;
    try {
      snapshot = this.history.commit(move, this.game.summary(head.state), () => {
        if (!isDeepStrictEqual(seating, this.standing.seating)) this.surroundings.seating.write(seating);
        return this.snapshot(standing, shownSeat, told.cause, told.events);
      });
    } catch (error) {
      this.chronicle.forgetFrom(firstChanged);
      throw error;
    }
    this.standing = standing;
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

  /** A fit is told at the end of the log, until a step takes it in. */
  private latestLog({ head, fit }: Standing, seat: string): LogPage {
    const page = this.chronicle.page(seat, head.position);
    const last = page.at(-1);
    if (!fit || !last) return page;
    return page.with(-1, { ...last, events: [...last.events, ...this.game.eventsFor(fit.events, seat)] });
  }

  private snapshot(standing: Standing, seat: string, cause: Cause, events: Message[]): TableSnapshot {
    const { head, saved } = standing;
    const { position, lastStep, revision } = head;
    return {
      saveId: this.saveId,
      game: this.game.id,
      revision,
      seat,
      cause,
      view: this.view(seat, head),
      events: this.game.eventsFor(events, seat),
      log: this.latestLog(standing, seat),
      botToPlay: this.game.botSeat(head.state) !== null,
      canUndo: canUndoFrom(this.game, this.history, saved) && !this.history.isSealed,
      canRedo: position < lastStep && !this.history.isSealed,
    };
  }
}
