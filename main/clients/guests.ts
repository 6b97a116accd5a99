import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { refuse } from '../rpc/refusal.ts';
import type { Table } from '../session/table.ts';
import type { Preferences } from '../store/preferences.ts';
import { digestOf, newToken } from './tokens.ts';

const GUESTS = 'guests.v1';
export const MOST_GUESTS = 16;

const guestSchema = z.strictObject({
  id: z.string(),
  /** Only the guest keeps the token itself. */
  digest: z.string(),
  name: z.string(),
  roles: z.array(z.string()),
  /** The one game at which the host has accepted them. */
  saveId: z.string().nullable(),
});
export type Guest = z.infer<typeof guestSchema>;
export type SeatRequest = Pick<Guest, 'name' | 'roles'>;

/** A guest's roles, without those that the game does not have, in the game's own order. */
export function rolesAt({ game, head }: Table, roles: readonly string[]): string[] {
  return game.roles(head.state).flatMap(({ id }) => (roles.includes(id) ? id : []));
}

/** Null until the host has accepted the guest at this very game. */
export function seatAt(table: Table | null, guest: Guest | undefined): string | null {
  if (!table || guest?.saveId !== table.saveId) return null;
  return table.game.guestSeat(table.head.state, rolesAt(table, guest.roles));
}

function checkRoles({ game, head }: Table, roles: readonly string[]): void {
  if (game.guestSeat(head.state, roles) === null) refuse('host.badRoles');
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
  add(table: Table, request: SeatRequest, mayGo: (guest: Guest) => boolean): { id: string; token: string } {
    checkRoles(table, request.roles);
    const leaving =
      this.list.length < MOST_GUESTS ? null : (this.list.find(mayGo) ?? refuse('host.tableFull'));
    const [id, token] = [randomUUID(), newToken()];
    const staying = this.list.filter((guest) => guest !== leaving);
    this.save([...staying, { id, digest: digestOf(token), ...request, saveId: null }]);
    return { id, token };
  }

  /** Asking for another seat gives up the one that was held. */
  askAgain(table: Table, id: string, request: SeatRequest): void {
    checkRoles(table, request.roles);
    this.save(this.list.map((guest) => (guest.id === id ? { ...guest, ...request, saveId: null } : guest)));
  }

  seat(table: Table, id: string, roles: string[]): void {
    checkRoles(table, roles);
    const { saveId } = table;
    const reseat = (guest: Guest): Guest => {
      if (guest.id === id) return { ...guest, roles, saveId };
      if (guest.saveId !== saveId) return guest;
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
