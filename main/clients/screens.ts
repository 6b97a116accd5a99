import type { Message } from '../../shared/core/message.ts';
import type { Notice } from '../../shared/protocol.ts';
import type { Ping } from '../../shared/routes/seats.ts';
import type { Fault } from '../rpc/router.ts';
import { Bots, type Thinker, type Watcher } from '../session/bots.ts';
import type { HostedGame } from '../session/hosted-game.ts';
import { OpenGame } from '../session/open-game.ts';
import type { SeedSource } from '../session/seeds.ts';
import { HOST, type TableChange } from '../session/table.ts';
import type { Store } from '../store/store.ts';
import type { Send, Viewer } from './viewer.ts';

interface Parts {
  store: Store;
  games: readonly HostedGame[];
  seeds: SeedSource;
  thinker: Thinker;
  /** Reaches the host's own window. */
  notify: Send;
  /** The host plays in a browser, whose tab is closed or on a slow link. */
  isHostSlow(): boolean;
  /** A fault in something that the host's window did not ask for. */
  onFault(fault: Fault): void;
}

/** The open game, its bots, and every screen that shows it. It keeps them all in step. */
export class Screens {
  readonly openGame: OpenGame;
  readonly bots: Bots;
  private readonly viewers = new Set<Viewer>();
  private readonly listeners: ((change?: TableChange) => void)[] = [];
  private readonly tableListeners: (() => void)[] = [];
  private readonly hostWindow = { isReady: false, isSlow: () => this.parts.isHostSlow() };
  private pings = 0;

  constructor(private readonly parts: Parts) {
    const { store, games, seeds, onFault } = parts;
    this.openGame = new OpenGame(store, games, seeds, {
      seats: () => [...this.viewers].flatMap((viewer) => viewer.findPlace()?.seat ?? []),
      onChange: (change) => this.onChange(change),
      onTable: (events) => this.onTable(events),
    });
    this.bots = new Bots({
      thinker: parts.thinker,
      preferences: store.preferences,
      seeds,
      table: () => this.openGame.table,
      watchers: () => this.watchers(),
      onPace: (pace) => this.tell({ kind: 'pace', pace }, [...this.viewers]),
      onFault,
    });
  }

  /** Calls back whenever the game or the seating may have changed. */
  listen(listener: (change?: TableChange) => void): void {
    this.listeners.push(listener);
  }

  /** Calls back when a game has been opened or closed, before any screen is told. */
  listenForTable(listener: () => void): void {
    this.tableListeners.push(listener);
  }

  add(viewer: Viewer): void {
    this.viewers.add(viewer);
    this.reseat();
  }

  remove(viewer: Viewer): void {
    if (this.viewers.delete(viewer)) this.afterChange();
  }

  /** Someone has sat down or moved. The game is fitted to them before they are shown it. */
  reseat(events: Message[] = []): void {
    this.guarded(() => this.openGame.table?.fitToSeats());
    const cause = events.length > 0 ? 'created' : 'seat';
    for (const viewer of this.viewers) this.guarded(() => viewer.refresh(cause, events));
    this.afterChange();
  }

  setHostReady(revision: number | null): void {
    this.hostWindow.isReady = revision === this.openGame.table?.head.revision;
    this.bots.wake();
  }

  ping(ping: Omit<Ping, 'id'>): void {
    this.tell({ kind: 'ping', ping: { id: ++this.pings, ...ping } }, this.seated());
  }

  /** With nobody watching, no bot plays again. */
  close(): void {
    this.viewers.clear();
    this.listeners.length = 0;
    this.setHostReady(null);
  }

  private seated(): Viewer[] {
    return [...this.viewers].filter((viewer) => viewer.findPlace() !== null);
  }

  private watchers(): Watcher[] {
    return [this.hostWindow, ...this.seated()];
  }

  private tell(notice: Notice, viewers: Viewer[]): void {
    this.parts.notify(notice);
    for (const viewer of viewers) viewer.send(notice);
  }

  private onTable(events: Message[]): void {
    this.hostWindow.isReady = false;
    for (const listener of this.tableListeners) this.guarded(listener);
    this.reseat(events);
    this.guarded(() => this.bots.onTable());
  }

  private onChange(change: TableChange): void {
    this.hostWindow.isReady = false;
    for (const viewer of this.viewers) this.guarded(() => viewer.follow(change));
    if (change.author !== HOST) this.guarded(() => this.showHost(change));
    this.guarded(() => this.bots.onChange(change));
    this.afterChange(change);
  }

  private showHost({ cause, events }: TableChange): void {
    const { table, seat } = this.openGame.seated;
    this.parts.notify({ kind: 'table', table: table.show(seat, cause, events) });
  }

  /** Calls the listeners, and looks again at whether a bot may play. */
  afterChange(change?: TableChange): void {
    for (const listener of this.listeners) this.guarded(() => listener(change));
    this.guarded(() => this.bots.wake());
  }

  /** The step is committed by now, so a fault in one screen's view must not keep it from the others. */
  private guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.parts.onFault({ route: 'screens', payload: null, error });
    }
  }
}
