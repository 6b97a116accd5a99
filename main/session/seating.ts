import { z } from 'zod';
import type { Store } from '../store/store.ts';

const SEATINGS = 'seatings.v1';

const claimSchema = z.strictObject({
  seat: z.string(),
  /** The step from which the saved game has the last word, as when the host gave an absent guest's hero to a bot. */
  until: z.int().nullable(),
});
type Claim = z.infer<typeof claimSchema>;

/**
 * The seats that other screens have taken at one game. They lie outside its steps, so that neither an undo,
 * a sleeping phone nor a restart shows a hand or gives a guest's part back to a bot.
 */
export type Seating = readonly Claim[];

const holdsAt = ({ until }: Claim, position: number): boolean => until === null || position < until;

export const seatsAt = (seating: Seating, position: number): string[] =>
  seating.filter((claim) => holdsAt(claim, position)).map(({ seat }) => seat);

/** These seats now hold before the step `until`, or everywhere. No claim is shortened. */
export function withSeats(seating: Seating, seats: readonly string[], until: number | null = null): Seating {
  const claims = new Map(seating.map((claim) => [claim.seat, claim]));
  for (const seat of seats) {
    const known = claims.get(seat);
    if (!known || !holdsAt(known, (until ?? Infinity) - 1)) claims.set(seat, { seat, until });
  }
  return [...claims.values()];
}

/** A new step replaces all those from its number on. The claims that it `overrules` end with it. */
export function afterStep(seating: Seating, step: number, overrules: (seat: string) => boolean): Seating {
  return seating.map((claim) =>
    holdsAt(claim, step - 1) ? { seat: claim.seat, until: overrules(claim.seat) ? step : null } : claim,
  );
}

export interface SeatingKeeper {
  read(): Seating;
  write(seating: Seating): void;
}

export function seatingKeeper({ preferences, saves }: Store, saveId: string): SeatingKeeper {
  const all = (): Record<string, Seating> =>
    preferences.get(SEATINGS, z.record(z.string(), z.array(claimSchema))) ?? {};
  return {
    read: () => all()[saveId] ?? [],
    write(seating) {
      const stillSaved = Object.entries(all()).filter(([id]) => saves.header(id));
      preferences.set(SEATINGS, { ...Object.fromEntries(stillSaved), [saveId]: seating });
    },
  };
}
