import { isDeepStrictEqual } from 'node:util';
import type { RequestOf } from '../../shared/protocol.ts';
import type { Presence } from '../../shared/routes/presence.ts';
import type { SeatedTable } from '../session/open-game.ts';
import { HOST } from '../session/table.ts';
import { type Guest, type Guests, isSeated, rolesAt } from './guests.ts';
import type { Venue, Venues } from './venue.ts';
import type { Send } from './viewer.ts';

export const AUDIENCE = 'audience';

/** One screen. `id` gives HOST, AUDIENCE, a guest's id, or null for a browser that is nobody yet. */
export interface Listener {
  id(): string | null;
  send: Send;
}

/** The host, or a guest who has a seat. */
export interface Person {
  id: string;
  name: string | null;
  colour: string | null;
  roles: string[];
  isInParty: boolean;
}

const NOBODY: Presence = { players: [], host: { isHere: true, isYou: false, isInParty: false } };

function personOf(venue: Venue, guest: Guest): Person {
  const roles = rolesAt(venue, guest.roles);
  return {
    id: guest.id,
    name: guest.name,
    colour: venue.roles.find(({ id }) => id === roles[0])?.colour ?? null,
    roles,
    isInParty: roles.some((id) => venue.party?.members.includes(id)),
  };
}

/** Who is at the table. It tells each screen who plays what, who is away, and where the active player points. */
export class People {
  /** Each, with what it was last told. */
  private readonly told = new Map<Listener, Presence>();

  constructor(
    private readonly venues: Venues,
    private readonly guests: Guests,
    private readonly isHostHere: () => boolean,
  ) {}

  get listeners(): Listener[] {
    return [...this.told.keys()];
  }

  /** The host comes first. It plays whatever no guest does, so it is one of the party only if a guest or a bot opposes it. */
  get all(): Person[] {
    const venue = this.venues.current;
    if (!venue) return [];
    const seated = this.guests.all
      .filter((guest) => isSeated(venue, guest))
      .map((guest) => personOf(venue, guest));
    const isInParty =
      venue.party?.rivals.every((id) => seated.some(({ roles }) => roles.includes(id))) ?? false;
    return [{ id: HOST, name: null, colour: null, roles: [], isInParty }, ...seated];
  }

  /** A screen that is added again is told everything again. */
  add(listener: Listener): void {
    this.told.set(listener, NOBODY);
  }

  remove(listener: Listener): void {
    this.told.delete(listener);
  }

  update(): void {
    const people = this.guests.all.length > 0 ? this.all : [];
    for (const [listener, last] of this.told) {
      const presence = this.presenceFor(listener.id(), people);
      if (isDeepStrictEqual(presence, last)) continue;
      this.told.set(listener, presence);
      listener.send({ kind: 'presence', presence });
    }
  }

  /** A request that was made behind a curtain may arrive after it has fallen, so it must name the present seat. */
  point(fromId: string, { table, seat }: SeatedTable, pointed: RequestOf<'table.point'>): void {
    if (pointed.seat !== seat || !table.game.showsPointer?.(table.head.state, seat)) return;
    const people = this.all;
    const { name = null, colour = null } = people.find(({ id }) => id === fromId) ?? {};
    const pointer = { place: pointed.place, path: pointed.path, name, colour };
    for (const { id, send } of this.listeners) {
      if (id() !== fromId && this.mayKnow(id(), people)) send({ kind: 'pointer', pointer });
    }
  }

  private mayKnow(listenerId: string | null, people: Person[]): boolean {
    return listenerId === AUDIENCE || people.some(({ id }) => id === listenerId);
  }

  private presenceFor(listenerId: string | null, people: Person[]): Presence {
    const [host, ...guests] = people;
    if (!host || guests.length === 0 || !this.mayKnow(listenerId, people)) return NOBODY;
    const here = this.listeners.map((listener) => listener.id());
    return {
      host: { isHere: this.isHostHere(), isYou: listenerId === HOST, isInParty: host.isInParty },
      players: guests.map(({ id, name, ...rest }) => ({
        name: name ?? '',
        ...rest,
        isHere: here.includes(id),
        isYou: id === listenerId,
      })),
    };
  }
}
