import { z } from 'zod';
import { idSchema } from '../content/basics.ts';
import { kind } from '../powers/kind.ts';

const where = { region: idSchema.optional(), tile: z.string().optional() };

/** The figures that a condition or an action is about. Only those in play are ever among them. */
export const whomSchema = z.discriminatedUnion('kind', [
  /** The figure that set the trigger off. */
  kind('actor', {}),
  /** Those of the party who are standing. */
  kind('heroes', where),
  kind('monsters', { monster: idSchema.optional(), ...where }),
  /** Heroes, escorts and monsters. */
  kind('everyone', where),
  kind('hero', { hero: idSchema }),
  kind('boss', { boss: idSchema }),
  kind('escort', { escort: idSchema }),
  /** One that has life. */
  kind('object', { object: idSchema }),
  kind('carrier', { object: idSchema }),
]);
export type Whom = z.infer<typeof whomSchema>;
