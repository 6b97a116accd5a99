import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { refuse } from '../rpc/refusal.ts';
import type { Preferences } from '../store/preferences.ts';
import { digestOf, newToken } from './tokens.ts';
import type { Venue } from './venue.ts';

const GUESTS = 'guests.v1';
export const MOST_GUESTS = 16;

const guestSchema = z.strictObject({
  id: z.string(),
  /** Only the guest keeps the token itself. */
  digest: z.string(),
  name: z.string(),
  roles: z.array(z.string()),
  /** The venue at which the host has accepted them. */
  saveId: z.string().nullable(),
  /** The campaign that it belongs to. */
  campaignId: z.string().nullish(),
});
export type Guest = z.infer<typeof guestSchema>;
export type SeatRequest = Pick<Guest, 'name' | 'roles'>;

const UNSEATED = { saveId: null, campaignId: null };

/** A guest's roles, without those that the venue does not have, in its own order. */
export function rolesAt(venue: Venue, roles: readonly string[]): string[] {
  return venue.roles.flatMap(({ id }) => (roles.includes(id) ? id : []));
}

/** The host has accepted the guest at this very game, or somewhere in its campaign. */
export function isSeated({ id, campaignId }: Venue, guest: Guest): boolean {
  return guest.saveId === id || (campaignId !== null && guest.campaignId === campaignId);
}

function checkRoles(venue: Venue, roles: readonly string[]): void {
  if (!venue.allowsTogether(roles)) refuse('host.badRoles');
}

/** Who has asked for a seat, and who has one. It outlasts the app, so that a restart costs nobody their seat. */
export class Guests {
  private list: readonly Guest[];

  constructor(private readonly preferences: Preferences) {
    this.list = preferences.get(GUESTS, z.array(guestSchema)) ?? [];
  }

  get all(): readonly Guest[] {
    return this.list;
  }

  byId(id: string | null): Guest | undefined {
    return this.list.find((guest) => guest.id === id);
  }

  byToken(token: string | null): Guest | undefined {
    return token === null ? undefined : this.list.find(({ digest }) => digest === digestOf(token));
  }

  /** If the list is full, the first of those who `mayGo` makes room. */
  add(venue: Venue, request: SeatRequest, mayGo: (guest: Guest) => boolean): { id: string; token: string } {
    checkRoles(venue, request.roles);
    const leaving =
      this.list.length < MOST_GUESTS ? null : (this.list.find(mayGo) ?? refuse('host.tableFull'));
    const [id, token] = [randomUUID(), newToken()];
    const staying = this.list.filter((guest) => guest !== leaving);
    this.save([...staying, { id, digest: digestOf(token), ...request, ...UNSEATED }]);
    return { id, token };
  }

  /** Asking for another seat gives up the one that was held. */
  askAgain(venue: Venue, id: string, request: SeatRequest): void {
    checkRoles(venue, request.roles);
    this.save(this.list.map((guest) => (guest.id === id ? { ...guest, ...request, ...UNSEATED } : guest)));
  }

  seat(venue: Venue, id: string, roles: string[]): void {
    checkRoles(venue, roles);
    const reseat = (guest: Guest): Guest => {
      if (guest.id === id) return { ...guest, roles, saveId: venue.id, campaignId: venue.campaignId };
      if (!isSeated(venue, guest)) return guest;
      return { ...guest, roles: guest.roles.filter((role) => !roles.includes(role)) };
    };
    this.save(this.list.map(reseat));
  }

  remove(id: string): void {
    this.save(this.list.filter((guest) => guest.id !== id));
  }

  private save(list: readonly Guest[]): void {
    this.preferences.set(GUESTS, list);
    this.list = list;
  }
}
