import type { Message } from '../../shared/core/message.ts';
import type { ReplyOf, TableSnapshot } from '../../shared/protocol.ts';
import type { Change, Head, History } from '../store/history.ts';
import type { HostedGame } from './hosted-game.ts';
import { type Log, logPage } from './log.ts';
import { hostMessage, Refusal, refuse } from './refusal.ts';
import type { SeedSource } from './seeds.ts';

type Cause = TableSnapshot['cause'];

const UNDO_NOTES = { roll: 'log.host.rollUndone', reveal: 'log.host.revealUndone' } as const;

/** One open game. Whatever throws in here, be it a refusal, a fault or a failed write, changes nothing. */
export class Table {
  /** The seed given to the latest command, if it got one, for a fault report. */
  private freshSeed: number | null = null;

  constructor(
    private readonly game: HostedGame,
    private readonly history: History,
    private readonly seeds: SeedSource,
  ) {}

  get saveId(): string {
    return this.history.saveId;
  }

  show(seat: string, cause: 'created' | 'opened' | 'seat'): TableSnapshot {
    if (!this.game.hasSeat(this.history.head.state, seat)) refuse('host.noSuchSeat');
    const events = cause === 'created' ? this.history.steps.facts(0).events : [];
    return this.snapshot(this.history.head, seat, cause, events);
  }

  command(seat: string, revision: number, input: unknown): TableSnapshot {
    this.checkRevision(revision);
    const command = this.game.commandSchema.safeParse(input);
    if (!command.success) refuse('host.badCommand');

    // The undone steps may have shown what the dice held next, whether or not this command rolls them.
    const { state, position, lastStep } = this.history.head;
    const seed = position < lastStep ? this.seeds(revision + 1) : null;
    this.freshSeed = seed;
    const outcome = this.game.apply(
      seed === null ? state : this.game.reseed(state, seed),
      seat,
      command.data,
    );
    if (!outcome.ok) throw new Refusal(outcome.refusal);

    const { events, side, exposed } = outcome;
    const change = this.history.planStep(outcome.state, { events, side, exposed, seed });
    return this.commit(change, seat, 'step', events);
  }

  undo(seat: string, revision: number, consented: boolean): ReplyOf<'table.undo'> {
    this.checkRevision(revision);
    const { state, position } = this.history.head;
    if (position === 0) refuse('host.nothingToUndo');

    const { side, exposed } = this.history.steps.facts(position);
    if (exposed && !consented) {
      const opponent = this.game.opponentOf(state, side);
      if (opponent !== null) return { consent: { side: opponent, exposed } };
    }
    const note = exposed && hostMessage(UNDO_NOTES[exposed]);
    return { table: this.commit(this.history.planUndo(note), seat, 'undo', []) };
  }

  redo(seat: string, revision: number): TableSnapshot {
    this.checkRevision(revision);
    const { position, lastStep } = this.history.head;
    if (position === lastStep) refuse('host.nothingToRedo');
    return this.commit(this.history.planRedo(), seat, 'redo', this.history.steps.facts(position + 1).events);
  }

  log(seat: string, before: number): Log {
    return logPage(this.game, this.history, seat, Math.min(before, this.history.head.position + 1));
  }

  /** All that is needed to run a faulty step again, secrets included. */
  evidence(): object {
    const { id, stateVersion } = this.game;
    return { game: id, stateVersion, freshSeed: this.freshSeed, ...this.history.head };
  }

  private checkRevision(revision: number): void {
    if (this.history.isSealed) refuse('host.sealed');
    if (revision !== this.history.head.revision) refuse('host.stale');
  }

  /** A step that cannot be shown must not be saved, or the game could never be opened again. */
  private commit(change: Change, seat: string, cause: Cause, events: Message[]): TableSnapshot {
    const { head } = change;
    const { sharedSeat } = this.game;
    if (seat !== sharedSeat) this.game.view(head.state, sharedSeat);
    return this.history.commit(change, this.game.summary(head.state), () =>
      this.snapshot(head, seat, cause, events),
    );
  }

  private snapshot(head: Head, seat: string, cause: Cause, events: Message[]): TableSnapshot {
    const { state, position, lastStep, revision } = head;
    return {
      saveId: this.saveId,
      game: this.game.id,
      revision,
      seat,
      cause,
      view: this.game.view(state, seat),
      events: this.game.eventsFor(events, seat),
      log: logPage(this.game, this.history, seat, position + 1),
      canUndo: position > 0 && !this.history.isSealed,
      canRedo: position < lastStep && !this.history.isSealed,
    };
  }
}
