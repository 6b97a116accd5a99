import type { TokenKind } from '../../model/content/vocabulary.ts';
import { addTokens } from '../figures/tokens.ts';
import type { Ability } from './ability.ts';

export function tokenOnHit(token: TokenKind): Ability {
  return { hit: (step, _attacker, victim) => addTokens(step, victim, token, 1) };
}

export const poison: Ability = {
  hit: (step, _attacker, victim, lost) => addTokens(step, victim, 'poison', lost),
};

/** V6.4 */
export const dazzle: Ability = {
  hit: (step, _attacker, victim, lost) => addTokens(step, victim, 'stun', Math.min(1, lost)),
};
