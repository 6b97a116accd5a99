import { z } from 'zod';
import { TOKEN_KINDS } from '../content/vocabulary.ts';
import { amountSchema } from './amounts.ts';
import { CHANGES, type Change } from './changes.ts';
import { kind } from './kind.ts';

const token = z.enum(TOKEN_KINDS);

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
] as const;

export type InstantAction = z.infer<(typeof INSTANT_ACTIONS)[number]>;
export type ActionOf<Kind extends InstantAction['kind']> = Extract<InstantAction, { kind: Kind }>;

export const actionSchema = z.discriminatedUnion('kind', [...CHANGES, ...INSTANT_ACTIONS]);
export type PowerAction = Change | InstantAction;

const CHANGE_KINDS: ReadonlySet<string> = new Set(CHANGES.map(({ shape }) => shape.kind.value));

export const isChange = (action: PowerAction): action is Change => CHANGE_KINDS.has(action.kind);
