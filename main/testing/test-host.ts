import { dirname, join } from 'node:path';
import type { Message } from '../../shared/core/message.ts';
import { corePack } from '../../shared/dungeon/model/content/core-pack.ts';
import { DEFAULT_OPTIONS, type DungeonSetup, type NewGame } from '../../shared/dungeon/model/setup.ts';
import {
  type Notice,
  type ReplyOf,
  type RequestOf,
  ROUTES,
  type Route,
  type TableSnapshot,
} from '../../shared/protocol.ts';
import { createHost, type Host, type HostParts } from '../app.ts';
import type { HostedGame } from '../session/hosted-game.ts';
import { fixedSeeds } from '../session/seeds.ts';
import type { History } from '../store/history.ts';
import { SettingsKeeper } from '../store/settings.ts';
import { openStore, type Store } from '../store/store.ts';

export const TUTORIAL_GAME: NewGame = {
  scenarioId: 'tutorial',
  level: 1,
  party: corePack.readyParty.slice(0, 2).map((hero) => ({ hero, items: ['sword'] })),
  options: DEFAULT_OPTIONS,
};

/** A host on a real database, driven through its router as a window would drive it. */
export class TestHost {
  store!: Store;
  host!: Host;
  /** All that the host has told its window unasked. */
  readonly notices: Notice[] = [];
  private shown: TableSnapshot | null = null;

  constructor(
    readonly path: string,
    private game: HostedGame<DungeonSetup>,
    private readonly parts: Partial<HostParts> = {},
  ) {
    this.launch();
  }

  /** The latest snapshot that the host sent. */
  get table(): TableSnapshot {
    if (!this.shown) throw new Error('No game is on show.');
    return this.shown;
  }

  /** The whole state as text, secrets and dice included, read afresh from the database. */
  get savedState(): string {
    return JSON.stringify(this.savedHistory.head.state);
  }

  get position(): number {
    return this.savedHistory.head.position;
  }

  get savedHistory(): History {
    return this.store.saves.open(this.table.saveId);
  }

  /** Throws on a refusal, and on a reply that breaks the protocol. */
  async ask<Name extends Route>(route: Name, payload: RequestOf<Name>): Promise<ReplyOf<Name>> {
    const result = await this.host.request(route, payload);
    if (!result.ok) throw new Error(`${route} was refused: ${JSON.stringify(result.refusal)}`);
    return ROUTES[route].reply.parse(result.value) as ReplyOf<Name>;
  }

  /** Throws if the request succeeds. */
  async refusalOf(route: unknown, payload: unknown): Promise<Message> {
    const result = await this.host.request(route, payload);
    if (result.ok) throw new Error(`${route} was not refused.`);
    return result.refusal;
  }

  async create(choices: NewGame = TUTORIAL_GAME): Promise<TableSnapshot> {
    return this.show(await this.ask('dungeon.create', choices));
  }

  async open(id: string): Promise<TableSnapshot> {
    return this.show(await this.ask('saves.open', { id }));
  }

  async sit(seat: string): Promise<TableSnapshot> {
    return this.show(await this.ask('table.seat', { seat }));
  }

  async play(command: unknown): Promise<TableSnapshot> {
    return this.show(await this.ask('table.command', { revision: this.table.revision, command }));
  }

  async undo(): Promise<TableSnapshot> {
    const reply = await this.ask('table.undo', { revision: this.table.revision, consented: true });
    if ('consent' in reply) throw new Error('Consent was asked for twice.');
    return this.show(reply.table);
  }

  async redo(): Promise<TableSnapshot> {
    return this.show(await this.ask('table.redo', { revision: this.table.revision }));
  }

  /** Starts again from the file alone, maybe with other rules, and gives the game that resumes. */
  async restart(game = this.game): Promise<TableSnapshot | null> {
    this.close();
    this.game = game;
    this.launch();
    this.shown = (await this.ask('app.start', {})).table;
    return this.shown;
  }

  close(): void {
    if (this.store.database.open) this.host.close();
    this.store.close();
  }

  private show(table: TableSnapshot): TableSnapshot {
    this.shown = table;
    return table;
  }

  private launch(): void {
    this.store = openStore(this.path);
    this.host = createHost({
      version: '1.2.3',
      store: this.store,
      settings: new SettingsKeeper(this.store.preferences, { language: 'en' }),
      dungeon: this.game,
      seeds: fixedSeeds(1),
      rendererFolder: join(dirname(this.path), 'renderer'),
      notify: (notice) => {
        this.notices.push(notice);
        if (notice.kind === 'table') this.shown = notice.table;
      },
      ...this.parts,
    });
  }
}
