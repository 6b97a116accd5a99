import type { TokenKind } from '../../content/vocabulary.ts';
import { blackDice } from '../content.ts';
import { explainRoll, newRoll, rolledTotals } from '../dice.ts';
import type { Effect } from '../effects.ts';
import { wound } from '../figures/life.ts';
import { isHero, isStanding, nameOf } from '../figures/stats.ts';
import { setTokens, tokenCount } from '../figures/tokens.ts';
import { message } from '../messages/index.ts';
import type { DungeonState, Figure } from '../state.ts';
import type { Step } from '../step.ts';

/** Tokens that a surge removes, in the order that they are rolled for as a turn starts. */
export const SHED_TOKENS: readonly TokenKind[] = ['burn', 'web'];

/** A power die for each token. Against a web, a hero adds the dice of the melee trait (V4.6). */
export function shedding(state: DungeonState, victim: Figure, token: TokenKind, roller: Figure): Effect[] {
  const strength = token === 'web' && isHero(roller) ? roller.traits.melee : [];
  const title = message('roll.shed', { who: nameOf(state, victim), token });
  return [
    newRoll(roller.side, title, [...blackDice(tokenCount(victim, token)), ...strength]),
    { kind: 'tokens.shed', figureId: victim.id, token },
  ];
}

export function shedTokens(step: Step, figure: Figure, token: TokenKind): void {
  if (!isStanding(figure)) return;
  const removed = Math.min(rolledTotals(step.state).surges, tokenCount(figure, token));
  const left = tokenCount(figure, token) - removed;
  setTokens(figure, token, left);
  explainRoll(step, message('log.shed', { who: nameOf(step.state, figure), token, removed, left }));
  if (token === 'burn' && left > 0) wound(step, figure, left, 'other');
}
