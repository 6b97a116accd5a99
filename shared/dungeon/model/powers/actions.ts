import { z } from 'zod';
import { DIE_IDS, TOKEN_KINDS } from '../content/vocabulary.ts';
import { amountSchema } from './amounts.ts';
import { CHANGES, type Change } from './changes.ts';
import { kind } from './kind.ts';

const token = z.enum(TOKEN_KINDS);
const dice = z
  .array(z.enum(DIE_IDS).exclude(['stealth']))
  .min(1)
  .max(6);

/** What happens once. */
export const INSTANT_ACTIONS = [
  kind('heal', { amount: amountSchema }),
  /** Armour does not count. */
  kind('wound', { amount: amountSchema }),
  /** Regained, or lost if it is below 0. */
  kind('fatigue', { by: amountSchema }),
  /** All fatigue comes back. */
  kind('rest', {}),
  kind('tokens', { token, amount: amountSchema }),
  /** Takes off that many tokens, which the figure's player picks. */
  kind('shed', { amount: amountSchema }),
  kind('threat', { by: amountSchema }),
  /** Movement points, in the turn under way. */
  kind('movement', { amount: amountSchema }),
  /** A melee attack at once. When attacked, any attack on the attacker, before or after its own. */
  kind('strike', { after: z.boolean().optional() }),
  /** Tokens for each figure that the attack under way hits. */
  kind('tokensOnHit', { token, amount: amountSchema }),
  /** Every die but the red turns to its best face. */
  kind('bestFaces', {}),
  /** The attack's dice, or only one of them if none has been re-rolled yet. */
  kind('rollAgain', { one: z.boolean().optional() }),
  /** Wounds that are about to land. */
  kind('prevent', { amount: amountSchema }),
  /** A dark relic leaves play. */
  kind('breakCurse', {}),
  /** Another enemy becomes the target of the dice that are down. */
  kind('retarget', {}),
  /** A melee attack with these dice for a weapon, and the figure's own power dice. */
  kind('strikeWith', { dice }),
  /** Its familiar attacks with Breath and these dice alone, ignoring armour. */
  kind('familiarBreath', { dice }),
  /** To an empty space in sight. */
  kind('teleport', {}),
  /** A hero leaves the map and loses its order, until its turn begins. */
  kind('vanish', {}),
  /** For another that covers all that the turn has used. */
  kind('switchAction', {}),
  kind('changePotion', {}),
  kind('tradeFeat', {}),
  /** The hero's power that has this action goes to another hero, until that one falls. */
  kind('handOver', {}),
] as const;

export type InstantAction = z.infer<(typeof INSTANT_ACTIONS)[number]>;
export type ActionOf<Kind extends InstantAction['kind']> = Extract<InstantAction, { kind: Kind }>;

export const actionSchema = z.discriminatedUnion('kind', [...CHANGES, ...INSTANT_ACTIONS]);
export type PowerAction = Change | InstantAction;

const CHANGE_KINDS: ReadonlySet<string> = new Set(CHANGES.map(({ shape }) => shape.kind.value));

export const isChange = (action: PowerAction): action is Change => CHANGE_KINDS.has(action.kind);
