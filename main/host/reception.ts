import { isDeepStrictEqual } from 'node:util';
import type { Message } from '../../shared/core/message.ts';
import type { Company, Lobby, OfferedRole } from '../../shared/routes/seats.ts';
import type { Dismissal } from '../../shared/wire.ts';
import { type Guest, type Guests, rolesAt, seatAt, type Wish } from './guests.ts';
import { handovers } from './handovers.ts';
import { refuse } from './refusal.ts';
import type { Table } from './table.ts';
import { type Place, type Send, Viewer } from './viewer.ts';
import { type Connection, type Hall, viewerRouter } from './viewer-handlers.ts';

/** The way to one browser. */
export interface Line {
  send: Send;
  dismiss(why: Dismissal): void;
}

/** One connected browser. It is nobody until it has asked for a seat. */
interface Visit {
  line: Line;
  viewer: Viewer;
  guestId: string | null;
  lobby: Lobby | null;
}

/** Takes in the browsers that the network has let through, and seats them as the host decides. */
export class Reception {
  private readonly visits = new Set<Visit>();
  /** What each guest is to be told of their parts, as soon as their phone is there. */
  private readonly news = new Map<string, Message>();

  constructor(
    private readonly hall: Hall,
    readonly guests: Guests,
  ) {
    hall.screens.listen(() => {
      for (const visit of this.visits) {
        this.showLobby(visit);
        this.breakNews(visit);
      }
    });
  }

  /** A guest who connects again takes over from their older connection. */
  connect(line: Line, guestId: string | null): Connection {
    if (guestId !== null) this.dismiss(guestId, 'replaced');
    const viewer = new Viewer(line.send, () => this.placeOf(visit));
    const visit: Visit = { line, viewer, guestId, lobby: null };
    this.visits.add(visit);
    this.hall.screens.add(viewer);
    const request = viewerRouter(this.hall, viewer, {
      screen: 'guest',
      signature: () => this.signatureOf(visit),
      ownHandlers: {
        'guest.ask': (wish) => ({ token: this.ask(visit, wish) }),
        'guest.leave': () => this.leave(visit),
      },
    });
    return { request, end: () => this.end(visit) };
  }

  /** The guests, as the host is told of them. */
  roll(): Company['guests'] {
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
    const { table } = this.hall.screens.room.sitting;
    const taker = this.guests.byId(id) ?? refuse('host.noSuchGuest');
    const seated = this.guests.all.filter(({ saveId }) => saveId === table.saveId);
    const { toGuests, toHost } = handovers(table.game.roles(table.head.state), seated, taker, roles);
    this.guests.seat(table, id, roles);
    for (const [guestId, message] of toGuests) this.news.set(guestId, message);
    this.hall.screens.reseat();
    return toHost;
  }

  revoke(id: string): void {
    this.guests.remove(id);
    this.dismiss(id, 'refused');
    this.hall.screens.reseat();
  }

  /** Sends away those who came by a link and have not yet asked for a seat. */
  dismissStrangers(): void {
    this.dismiss(null, 'refused');
  }

  private get table(): Table | null {
    return this.hall.screens.room.table;
  }

  private isConnected({ id }: Guest): boolean {
    return [...this.visits].some(({ guestId }) => guestId === id);
  }

  private placeOf({ guestId }: Visit): Place | null {
    const { table } = this;
    const seat = seatAt(table, this.guests.byId(guestId));
    return table && seat !== null && guestId !== null ? { table, seat, author: guestId } : null;
  }

  private signatureOf(visit: Visit): { name: string | null; colour: string | null } {
    const { game, head } = visit.viewer.place.table;
    const guest = this.guests.byId(visit.guestId);
    const role = game.roles(head.state).find(({ id }) => guest?.roles.includes(id));
    return { name: guest?.name ?? null, colour: role?.colour ?? null };
  }

  private ask(visit: Visit, wish: Wish): string | null {
    const { table } = this.hall.screens.room.sitting;
    if (!this.visits.has(visit)) refuse('host.notAllowed');
    let token: string | null = null;
    if (visit.guestId === null) {
      const mayGo = (guest: Guest): boolean => !this.isConnected(guest) && seatAt(table, guest) === null;
      ({ id: visit.guestId, token } = this.guests.add(table, wish, mayGo));
    } else {
      this.guests.askAgain(table, visit.guestId, wish);
    }
    this.hall.screens.reseat();
    return token;
  }

  private leave(visit: Visit): Record<string, never> {
    if (visit.guestId !== null) this.guests.remove(visit.guestId);
    visit.guestId = null;
    this.hall.screens.reseat();
    return {};
  }

  private dismiss(guestId: string | null, why: Dismissal): void {
    for (const visit of this.visits) {
      if (visit.guestId !== guestId) continue;
      this.end(visit);
      visit.line.dismiss(why);
    }
  }

  /** A socket takes a moment to close, and whatever it still sends must find no seat. */
  private end(visit: Visit): void {
    visit.guestId = null;
    this.visits.delete(visit);
    this.hall.screens.remove(visit.viewer);
  }

  private describe(guest: Guest): NonNullable<Lobby['you']> {
    const { table } = this;
    const roles = table ? rolesAt(table, guest.roles) : [];
    return { name: guest.name, roles, seated: seatAt(table, guest) !== null };
  }

  private lobbyFor(visit: Visit): Lobby {
    const { table } = this;
    const guest = this.guests.byId(visit.guestId);
    const you = guest ? this.describe(guest) : null;
    return { title: table?.game.summary(table.head.state).title ?? null, roles: this.roles(), you };
  }

  private breakNews({ guestId, line }: Visit): void {
    const refusal = this.news.get(guestId ?? '');
    if (!refusal) return;
    this.news.delete(guestId ?? '');
    line.send({ kind: 'trouble', refusal });
  }

  private showLobby(visit: Visit): void {
    const lobby = this.lobbyFor(visit);
    if (isDeepStrictEqual(lobby, visit.lobby)) return;
    visit.lobby = lobby;
    visit.line.send({ kind: 'lobby', lobby });
  }
}
