import { z } from 'zod';
import { BOT_STRENGTHS } from '../core/bot-strength.ts';
import type { Message } from '../core/message.ts';
import type { Pack } from './content/schema.ts';
import { message } from './messages/index.ts';

export const MIN_SEATS = 2;
export const MAX_BASE_SEATS = 4;
export const MAX_SEATS = 6;

/** The options that may be changed during a game. */
export const tableOptionsSchema = z.strictObject({
  /** A question with a single answer is answered by the program. */
  autoPass: z.boolean().optional(),
  /** People roll their own dice, and those of the foes that they fight. */
  physicalDice: z.boolean().optional(),
  /** How well the bots play. Normal by default. */
  strength: z.enum(BOT_STRENGTHS).optional(),
});
export type TableOptions = z.infer<typeof tableOptionsSchema>;

export const optionsSchema = z.strictObject({
  nemesis: z.boolean(),
  halls: z.boolean(),
  /** The vanquished wake in the Sanctuary, and not on their starting space (R8.1). */
  sanctuary: z.boolean(),
  /** Which text wins where the two part (R11.1). A new game takes the aid's, and a saved one without it the published. */
  reading: z.enum(['aid', 'published']).optional(),
  ...tableOptionsSchema.shape,
});
export type Options = z.infer<typeof optionsSchema>;

export const followsAid = ({ options }: { options: Options }): boolean => options.reading === 'aid';

export const roleSchema = z.enum(['character', 'nemesis']);
export type PlayerRole = z.infer<typeof roleSchema>;

export const newRelicSchema = z.strictObject({
  /** Clockwise, from the oldest player. */
  seats: z.array(z.strictObject({ role: roleSchema, bot: z.boolean() })).max(20),
  options: optionsSchema,
  /** Null draws one at random. */
  scenario: z.string().max(80).nullable(),
});
export type NewRelic = z.infer<typeof newRelicSchema>;
export type RelicSetup = NewRelic & { pack: Pack; guided?: boolean };

/** How many of that many seats are nemeses, if any are (R2.2). */
export const nemesesFor = (seats: number): number => (seats < 3 ? 0 : Math.floor((seats - 1) / 2));

export function refuseSetup({ seats, options, scenario, pack }: RelicSetup): Message | null {
  const most = options.nemesis ? MAX_SEATS : MAX_BASE_SEATS;
  if (seats.length < MIN_SEATS || seats.length > most) return message('relic.refuse.seats', { most });
  const nemeses = seats.filter(({ role }) => role === 'nemesis').length;
  const allowed = options.nemesis ? nemesesFor(seats.length) : 0;
  if (nemeses !== 0 && nemeses !== allowed) return message('relic.refuse.nemeses', { allowed });
  if (scenario !== null && !pack.scenarios.some(({ id }) => id === scenario)) {
    return message('relic.refuse.scenario');
  }
  return null;
}
