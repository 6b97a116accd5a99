import { isDeepStrictEqual } from 'node:util';
import type { Message } from '../../shared/core/message.ts';
import type { Notice } from '../../shared/protocol.ts';
import type { Company, Lobby, OfferedRole } from '../../shared/routes/seats.ts';
import type { Dismissal } from '../../shared/wire.ts';
import { refuse } from '../rpc/refusal.ts';
import type { Router } from '../rpc/router.ts';
import { type Guest, type Guests, isSeated, rolesAt, type SeatRequest } from './guests.ts';
import { handovers } from './handovers.ts';
import type { Listener } from './people.ts';
import type { Shopper, Venue } from './venue.ts';
import { type Place, type Send, Viewer } from './viewer.ts';
import { type Connection, guardedRouter, type ViewerServices, viewerRouter } from './viewer-handlers.ts';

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
  listener: Listener;
  guestId: string | null;
  /** The last notice of each kind that tells how things stand. */
  told: Map<Notice['kind'], Notice>;
}

/** Takes in the browsers that the network has let through, and seats them as the host decides. */
export class GuestConnections {
  readonly guests: Guests;
  private readonly browsers = new Set<Browser>();
  /** What each guest is to be told, as soon as their phone is there. */
  private readonly news = new Map<string, Message>();

  constructor(private readonly services: ViewerServices) {
    this.guests = services.gathering.guests;
    services.screens.listen(() => {
      for (const browser of this.browsers) {
        this.show(browser, { kind: 'lobby', lobby: this.lobbyFor(browser) });
        this.show(browser, { kind: 'town', town: this.townFor(browser) });
        this.sendNews(browser);
      }
    });
  }

  /** A guest who connects again takes over from their older connection. */
  connect(channel: Channel, guestId: string | null): Connection {
    const { screens, gathering } = this.services;
    if (guestId !== null) this.dismiss(guestId, 'replaced');
    const viewer = new Viewer(channel.send, () => this.placeOf(browser), channel.isSlow);
    const listener = { id: () => browser.guestId, send: channel.send };
    const browser: Browser = { channel, viewer, listener, guestId, told: new Map() };
    this.browsers.add(browser);
    gathering.people.add(listener);
    screens.add(viewer);
    return {
      request: this.routerFor(browser),
      end: () => this.end(browser),
      onSlow: () => screens.bots.wake(),
    };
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
    const { venue } = this;
    if (!venue) return [];
    const seated = this.guests.all.filter((guest) => isSeated(venue, guest));
    return venue.roles.map((role) => ({
      ...role,
      alone: venue.roles.every(({ id }) => id === role.id || !venue.allowsTogether([role.id, id])),
      heldBy: seated.find((guest) => guest.roles.includes(role.id))?.name ?? null,
    }));
  }

  /** Gives what the host must be told, if another guest has lost a part by it. */
  seat(id: string, roles: string[]): Message | null {
    const venue = this.venue ?? refuse('host.noGame');
    const taker = this.guests.byId(id) ?? refuse('host.noSuchGuest');
    const seated = this.guests.all.filter((guest) => isSeated(venue, guest));
    const { toGuests, toHost } = handovers(venue.roles, seated, taker, roles);
    this.guests.seat(venue, id, roles);
    for (const [guestId, message] of toGuests) this.news.set(guestId, message);
    this.services.screens.reseat();
    return toHost;
  }

  tell(guestIds: readonly string[], message: Message): void {
    for (const id of guestIds) this.news.set(id, message);
    this.services.screens.afterChange();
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

  private get venue(): Venue | null {
    return this.services.gathering.venues.current;
  }

  private routerFor(browser: Browser): Router {
    const { screens, gathering } = this.services;
    const atTable = viewerRouter(this.services, browser.viewer, {
      screen: 'guest',
      signature: () => this.signatureOf(browser),
      ownHandlers: {
        'guest.ask': (request) => ({ token: this.ask(browser, request) }),
        'guest.leave': () => this.leave(browser),
        'chat.say': (request) => {
          gathering.chat.say(browser.guestId, request);
          return {};
        },
        'party.propose': ({ matter }) => {
          gathering.proposals.put(browser.guestId, matter);
          screens.afterChange();
          return {};
        },
      },
    });
    return async (route, payload) => {
      const shopper = this.shopperAt(browser);
      const inTown = shopper ? gathering.venues.towns.handlersFor(shopper) : {};
      if (typeof route !== 'string' || !Object.hasOwn(inTown, route)) return atTable(route, payload);
      const result = await guardedRouter(this.services, inTown)(route, payload);
      gathering.refreshTown();
      return result;
    };
  }

  private isConnected({ id }: Guest): boolean {
    return [...this.browsers].some(({ guestId }) => guestId === id);
  }

  /** Null until the host has accepted that browser here. */
  private rolesOf({ guestId }: Browser): string[] | null {
    const [venue, guest] = [this.venue, this.guests.byId(guestId)];
    return venue && guest && isSeated(venue, guest) ? rolesAt(venue, guest.roles) : null;
  }

  private placeOf(browser: Browser): Place | null {
    const { table } = this.services.screens.openGame;
    const roles = table && this.rolesOf(browser);
    const seat = roles && table.game.guestSeat(table.head.state, roles);
    return table && seat !== null && browser.guestId !== null
      ? { table, seat, author: browser.guestId }
      : null;
  }

  private shopperAt(browser: Browser): Shopper | null {
    const { town } = this.services.gathering.venues;
    const roles = town && this.rolesOf(browser);
    const { guestId } = browser;
    return town && roles && guestId !== null ? { guestId, roles, campaignId: town.campaignId } : null;
  }

  private signatureOf({ guestId }: Browser): { name: string | null; colour: string | null } {
    const { name = null, colour = null } =
      this.services.gathering.people.all.find(({ id }) => id === guestId) ?? {};
    return { name, colour };
  }

  private ask(browser: Browser, request: SeatRequest): string | null {
    const venue = this.venue ?? refuse('host.noGame');
    if (!this.browsers.has(browser)) refuse('host.notAllowed');
    let token: string | null = null;
    if (browser.guestId === null) {
      const mayGo = (guest: Guest): boolean => !this.isConnected(guest) && !isSeated(venue, guest);
      ({ id: browser.guestId, token } = this.guests.add(venue, request, mayGo));
    } else {
      this.guests.askAgain(venue, browser.guestId, request);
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
    this.services.gathering.people.remove(browser.listener);
    this.services.screens.remove(browser.viewer);
  }

  private describe(guest: Guest): NonNullable<Lobby['you']> {
    const { venue } = this;
    const roles = venue ? rolesAt(venue, guest.roles) : [];
    return { name: guest.name, roles, seated: venue !== null && isSeated(venue, guest) };
  }

  private lobbyFor(browser: Browser): Lobby {
    const guest = this.guests.byId(browser.guestId);
    return {
      title: this.venue?.title ?? null,
      roles: this.roles(),
      you: guest ? this.describe(guest) : null,
    };
  }

  private townFor(browser: Browser): { id: string; revision: number } | null {
    const { town } = this.services.gathering.venues;
    return town && this.rolesOf(browser) ? { id: town.campaignId, revision: town.revision } : null;
  }

  private sendNews({ guestId, channel }: Browser): void {
    const refusal = this.news.get(guestId ?? '');
    if (!refusal) return;
    this.news.delete(guestId ?? '');
    channel.send({ kind: 'trouble', refusal });
  }

  private show({ told, channel }: Browser, notice: Notice): void {
    if (isDeepStrictEqual(notice, told.get(notice.kind))) return;
    told.set(notice.kind, notice);
    channel.send(notice);
  }
}
