import type { Message } from '../../shared/core/message.ts';
import type { TableSnapshot } from '../../shared/protocol.ts';
import { Refusal, refuse } from '../rpc/refusal.ts';
import { convertSave } from '../store/conversion.ts';
import { rememberedSave, rememberSave } from '../store/open-save.ts';
import type { Store } from '../store/store.ts';
import type { HostedGame } from './hosted-game.ts';
import { seatingKeeper } from './seating.ts';
import type { SeedSource } from './seeds.ts';
import { type Cause, Table, type TableChange } from './table.ts';

/** The open game, and the seat from which the window looks at it. */
export interface SeatedTable {
  table: Table;
  seat: string;
}

/** The other screens, which follow the open game. */
export interface TableListeners {
  /** The seats of the other screens. */
  seats(): string[];
  onChange(change: TableChange): void;
  /** A game has been opened, with these first events if it is new, or has been closed. */
  onTable(events: Message[]): void;
}

/** Holds at most one open game, and remembers which across launches. */
export class OpenGame {
  private current: SeatedTable | null = null;

  constructor(
    private readonly store: Store,
    private readonly games: readonly HostedGame[],
    private readonly seeds: SeedSource,
    private readonly listeners: TableListeners,
  ) {}

  get table(): Table | null {
    return this.current?.table ?? null;
  }

  get seated(): SeatedTable {
    return this.current ?? refuse('host.noGame');
  }

  /** `alongside` writes whatever must be committed with the new save, or not at all. */
  create<Setup>(game: HostedGame<Setup>, setup: Setup, alongside?: (saveId: string) => void): TableSnapshot {
    const seed = this.seeds(0);
    const outcome = game.start(setup, seed);
    if (!outcome.ok) throw new Refusal(outcome.refusal);

    const { state, events, side, exposed } = outcome;
    const { seated, snapshot } = this.store.database.transaction(() => {
      const id = this.store.saves.create({
        game: game.id,
        stateVersion: game.stateVersion,
        state,
        summary: game.summary(state),
        start: { events, side, exposed, seed },
      });
      alongside?.(id);
      rememberSave(this.store.preferences, id);
      return this.load(id, 'created', events);
    })();
    this.setCurrent(seated, events);
    return snapshot;
  }

  open(id: string): TableSnapshot {
    const { seated, snapshot } = this.load(id, 'opened', []);
    if (rememberedSave(this.store.preferences) !== id) rememberSave(this.store.preferences, id);
    this.setCurrent(seated, []);
    return snapshot;
  }

  /** Opens the game that was last open, with the curtain down. */
  resume(): TableSnapshot | null {
    const id = rememberedSave(this.store.preferences);
    if (id === null) return null;
    try {
      // The window has only reloaded, and the other screens play on.
      if (this.table?.saveId === id)
        return { ...this.changeSeat(this.table.game.sharedSeat), cause: 'opened' };
      return this.open(id);
    } catch (error) {
      this.store.alarm.ringIfDamage(error);
      // One bad save must not keep the app from starting. Opening it from the list says what is wrong.
      this.setCurrent(null, []);
      return null;
    }
  }

  changeSeat(seat: string): TableSnapshot {
    const { table } = this.seated;
    const snapshot = table.show(seat, 'seat');
    this.current = { table, seat };
    return snapshot;
  }

  close(): void {
    rememberSave(this.store.preferences, null);
    this.setCurrent(null, []);
  }

  delete(id: string): void {
    if (!this.store.saves.header(id)) refuse('host.noSuchSave');
    this.store.saves.delete(id);
    if (rememberedSave(this.store.preferences) === id) this.close();
  }

  evidence(): object | null {
    return this.current && { seat: this.current.seat, ...this.current.table.evidence() };
  }

  private setCurrent(seated: SeatedTable | null, events: Message[]): void {
    this.current = seated;
    this.listeners.onTable(events);
  }

  /** A step or an undo may take away the seat that the window was in. */
  private follow(table: Table, change: TableChange): void {
    if (!table.hasSeat(this.seated.seat)) this.current = { table, seat: table.game.sharedSeat };
    this.listeners.onChange(change);
  }

  private convert(id: string, game: HostedGame): void {
    const isConverted = convertSave(this.store, id, game, (state) => {
      // A state that cannot be shown must not take the place of the old one.
      game.view(state, game.sharedSeat);
      return game.summary(state);
    });
    if (!isConverted) refuse('host.olderSave');
  }

  private load(
    id: string,
    cause: Cause,
    events: Message[],
  ): { seated: SeatedTable; snapshot: TableSnapshot } {
    const header = this.store.saves.header(id) ?? refuse('host.noSuchSave');
    const game = this.games.find((known) => known.id === header.game);
    if (!game || header.stateVersion > game.stateVersion) refuse('host.newerSave');
    if (header.stateVersion < game.stateVersion) this.convert(id, game);

    const table: Table = new Table(game, this.store.saves.open(id), this.seeds, {
      seats: () => this.listeners.seats(),
      seating: seatingKeeper(this.store, id),
      onChange: (change) => this.follow(table, change),
    });
    return {
      seated: { table, seat: game.sharedSeat },
      snapshot: table.show(game.sharedSeat, cause, events),
    };
  }
}
