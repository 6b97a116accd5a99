import type { TokenKind } from '../../model/content/vocabulary.ts';
import type { Figure } from '../../model/state.ts';
import { hasTrait, isImmune } from '../abilities/held.ts';
import type { Step } from '../step.ts';
import { bossOf, isObject, isStanding, nameOf } from './stats.ts';

export const tokenCount = (figure: Figure, token: TokenKind): number => figure.tokens[token] ?? 0;

export function setTokens(figure: Figure, token: TokenKind, count: number): void {
  if (count === tokenCount(figure, token)) return;
  const tokens = { ...figure.tokens, [token]: count };
  if (count <= 0) delete tokens[token];
  figure.tokens = tokens;
}

export function addTokens(step: Step, figure: Figure, token: TokenKind, count: number): void {
  if (count === 0 || !isStanding(figure) || isObject(figure)) return;
  const who = nameOf(step.state, figure);
  const isSpared =
    hasTrait(step.state, figure, 'takesNoTokens') ||
    (token !== 'curse' && isImmune(step.state, figure, token));
  if (isSpared || (token === 'stun' && bossOf(step.state, figure))) {
    step.log('log.immune', { who, token });
    return;
  }
  setTokens(figure, token, tokenCount(figure, token) + count);
  step.log('log.tokensGained', { who, token, count });
}
