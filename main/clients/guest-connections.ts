import { isDeepStrictEqual } from 'node:util';
import type { Message } from '../../shared/core/message.ts';
import type { Company, Lobby, OfferedRole } from '../../shared/routes/seats.ts';
import type { Dismissal } from '../../shared/wire.ts';
import { refuse } from '../rpc/refusal.ts';
import type { Table } from '../session/table.ts';
import { type Guest, type Guests, rolesAt, type SeatRequest, seatAt } from './guests.ts';
import { handovers } from './handovers.ts';
import { type Place, type Send, Viewer } from './viewer.ts';
import { type Connection, type ViewerServices, viewerRouter } from './viewer-handlers.ts';

/** The way to one browser. */
export interface Channel {
  send: Send;
  dismiss(why: Dismissal): void;
  /** What is sent takes so long to arrive that nobody should wait for it. */
  isSlow(): boolean;
}

/** One connected browser. It is nobody until it has asked for a seat. */
interface Browser {
  channel: Channel;
  viewer: Viewer;
  guestId: string | null;
  lobby: Lobby | null;
}

/** Takes in the browsers that the network has let through, and seats them as the host decides. */
export class GuestConnections {
  private readonly browsers = new Set<Browser>();
  /** What each guest is to be told of their parts, as soon as their phone is there. */
  private readonly news = new Map<string, Message>();

  constructor(
    private readonly services: ViewerServices,
    readonly guests: Guests,
  ) {
    services.screens.listen(() => {
      for (const browser of this.browsers) {
        this.showLobby(browser);
        this.sendNews(browser);
      }
    });
  }

  /** A guest who connects again takes over from their older connection. */
  connect(channel: Channel, guestId: string | null): Connection {
    if (guestId !== null) this.dismiss(guestId, 'replaced');
    const viewer = new Viewer(channel.send, () => this.placeOf(browser), channel.isSlow);
    const browser: Browser = { channel, viewer, guestId, lobby: null };
    this.browsers.add(browser);
    this.services.screens.add(viewer);
    const request = viewerRouter(this.services, viewer, {
      screen: 'guest',
      signature: () => this.signatureOf(browser),
      ownHandlers: {
        'guest.ask': (request) => ({ token: this.ask(browser, request) }),
        'guest.leave': () => this.leave(browser),
      },
    });
    return { request, end: () => this.end(browser), onSlow: () => this.services.screens.bots.wake() };
  }

  /** The guests, as the host is told of them. */
  list(): Company['guests'] {
    return this.guests.all.map((guest) => ({
      id: guest.id,
      ...this.describe(guest),
      connected: this.isConnected(guest),
    }));
  }

  roles(): OfferedRole[] {
    if (!this.table) return [];
    const { game, head, saveId } = this.table;
    const seated = this.guests.all.filter((guest) => guest.saveId === saveId);
    const roles = game.roles(head.state);
    return roles.map((role) => ({
      ...role,
      alone: roles.every(({ id }) => id === role.id || game.guestSeat(head.state, [role.id, id]) === null),
      heldBy: seated.find((guest) => guest.roles.includes(role.id))?.name ?? null,
    }));
  }

  /** Gives what the host must be told, if another guest has lost a part by it. */
  seat(id: string, roles: string[]): Message | null {
    const { table } = this.services.screens.openGame.seated;
    const taker = this.guests.byId(id) ?? refuse('host.noSuchGuest');
    const seated = this.guests.all.filter(({ saveId }) => saveId === table.saveId);
    const { toGuests, toHost } = handovers(table.game.roles(table.head.state), seated, taker, roles);
    this.guests.seat(table, id, roles);
    for (const [guestId, message] of toGuests) this.news.set(guestId, message);
    this.services.screens.reseat();
    return toHost;
  }

  revoke(id: string): void {
    this.guests.remove(id);
    this.dismiss(id, 'refused');
    this.services.screens.reseat();
  }

  /** Sends away those who came by a link and have not yet asked for a seat. */
  dismissStrangers(): void {
    this.dismiss(null, 'refused');
  }

  private get table(): Table | null {
    return this.services.screens.openGame.table;
  }

  private isConnected({ id }: Guest): boolean {
    return [...this.browsers].some(({ guestId }) => guestId === id);
  }

  private placeOf({ guestId }: Browser): Place | null {
    const { table } = this;
    const seat = seatAt(table, this.guests.byId(guestId));
    return table && seat !== null && guestId !== null ? { table, seat, author: guestId } : null;
  }

  private signatureOf(browser: Browser): { name: string | null; colour: string | null } {
    const { game, head } = browser.viewer.place.table;
    const guest = this.guests.byId(browser.guestId);
    const role = game.roles(head.state).find(({ id }) => guest?.roles.includes(id));
    return { name: guest?.name ?? null, colour: role?.colour ?? null };
  }

  private ask(browser: Browser, request: SeatRequest): string | null {
    const { table } = this.services.screens.openGame.seated;
    if (!this.browsers.has(browser)) refuse('host.notAllowed');
    let token: string | null = null;
    if (browser.guestId === null) {
      const mayGo = (guest: Guest): boolean => !this.isConnected(guest) && seatAt(table, guest) === null;
      ({ id: browser.guestId, token } = this.guests.add(table, request, mayGo));
    } else {
      this.guests.askAgain(table, browser.guestId, request);
    }
    this.services.screens.reseat();
    return token;
  }

  private leave(browser: Browser): Record<string, never> {
    if (browser.guestId !== null) this.guests.remove(browser.guestId);
    browser.guestId = null;
    this.services.screens.reseat();
    return {};
  }

  private dismiss(guestId: string | null, why: Dismissal): void {
    for (const browser of this.browsers) {
      if (browser.guestId !== guestId) continue;
      this.end(browser);
      browser.channel.dismiss(why);
    }
  }

  /** A socket takes a moment to close, and whatever it still sends must find no seat. */
  private end(browser: Browser): void {
    browser.guestId = null;
    this.browsers.delete(browser);
    this.services.screens.remove(browser.viewer);
  }

  private describe(guest: Guest): NonNullable<Lobby['you']> {
    const { table } = this;
    const roles = table ? rolesAt(table, guest.roles) : [];
    return { name: guest.name, roles, seated: seatAt(table, guest) !== null };
  }

  private lobbyFor(browser: Browser): Lobby {
    const { table } = this;
    const guest = this.guests.byId(browser.guestId);
    const you = guest ? this.describe(guest) : null;
    return { title: table?.game.summary(table.head.state).title ?? null, roles: this.roles(), you };
  }

  private sendNews({ guestId, channel }: Browser): void {
    const refusal = this.news.get(guestId ?? '');
    if (!refusal) return;
    this.news.delete(guestId ?? '');
    channel.send({ kind: 'trouble', refusal });
  }

  private showLobby(browser: Browser): void {
    const lobby = this.lobbyFor(browser);
    if (isDeepStrictEqual(lobby, browser.lobby)) return;
    browser.lobby = lobby;
    browser.channel.send({ kind: 'lobby', lobby });
  }
}
