import { z } from 'zod';
import { count } from '../content/basics.ts';
import { kind } from './kind.ts';

/** Only standing figures that are in play are ever among them, so a power finds nothing hidden. */
export const TARGETS = [
  kind('self', {}),
  /** The other figure of the moment: the one attacked or slain, or else the attacker or the killer. */
  kind('target', {}),
  kind('group', {
    /** `heroes` are those of the party, while `allies` and `enemies` count escorts too. */
    side: z.enum(['allies', 'enemies', 'heroes', 'monsters', 'all']),
    within: count.optional(),
    inSight: z.boolean().optional(),
    /** The owner is one of them, if it is of that side. */
    withSelf: z.boolean().optional(),
    /** Its player picks one of them. */
    pick: z.boolean().optional(),
  }),
] as const;

export const targetSchema = z.discriminatedUnion('kind', TARGETS);
export type Target = z.infer<typeof targetSchema>;
export type TargetOf<Kind extends Target['kind']> = Extract<Target, { kind: Kind }>;

export const SELF: Target = { kind: 'self' };
