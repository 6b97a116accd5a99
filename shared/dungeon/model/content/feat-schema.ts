import { z } from 'zod';
import { localTextSchema } from '../../../core/text.ts';
import { actionSchema } from '../powers/actions.ts';
import { clauseSchema } from '../powers/schema.ts';
import { abilitiesSchema, count, iconSchema, idSchema } from './basics.ts';
import { ATTACK_TYPES, FEAT_DECKS, TOKEN_KINDS } from './vocabulary.ts';

/** When a feat can be played. */
export const FEAT_MOMENTS = [
  'turnStart', // in its hero's turn, before the action is declared
  'turn', // at any point of its hero's turn
  'rolled', // its hero has rolled an attack
  'attacked', // an attack on its hero is about to be rolled
  'hit', // an attack on its hero has been rolled, and would wound
  'trap', // a trap springs within 3 spaces
  'wanderer', // a wandering monster has been paid for
] as const;
export type FeatMoment = (typeof FEAT_MOMENTS)[number];

const effect = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.strictObject({ kind: z.literal(kind), ...shape });

const effectSchema = z.discriminatedUnion('kind', [
  /** Abilities for the next attack that the hero makes or suffers, for this turn, or until the next. */
  effect('gain', {
    abilities: abilitiesSchema,
    lasts: z.enum(['attack', 'defence', 'turn', 'round']),
    /** Every hero within this many spaces gains them too. */
    radius: count.default(0),
  }),
  /** A melee attack at once. When attacked, any attack on the attacker, before or after its own. */
  effect('strike', { after: z.boolean().default(false) }),
  /** Tokens for each figure that the attack hits. */
  effect('tokens', { token: z.enum(TOKEN_KINDS), count }),
  /** Every die but the red turns to its best face. */
  effect('setDice', {}),
  effect('rest', {}),
  effect('movement', { points: count }),
  effect('drainThreat', { threat: count }),
  /** The attack misses this hero, the trap is gone, or the wanderer does not come. */
  effect('cancel', {}),
  /** Whatever a power can do. With no action, the players apply the card's text by hand. */
  effect('clause', {
    ...clauseSchema.pick({ if: true, whom: true, lasts: true }).shape,
    does: z.array(actionSchema).max(4),
  }),
]);
export type FeatEffect = z.infer<typeof effectSchema>;

export const featSchema = z.strictObject({
  id: idSchema,
  name: localTextSchema,
  text: localTextSchema,
  icon: iconSchema,
  deck: z.enum(FEAT_DECKS),
  copies: count,
  when: z.enum(FEAT_MOMENTS),
  /** The types of attack that it is good for. All of them if this is left out. */
  attacks: z.array(z.enum(ATTACK_TYPES)).min(1).optional(),
  /** A power die is rolled, and on this result the card does nothing. */
  failsOn: z.enum(['surge', 'blank']).optional(),
  does: effectSchema,
});
export type Feat = z.infer<typeof featSchema>;
