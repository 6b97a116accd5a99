import { blackDice } from '../../model/cards.ts';
import type { DieId, TokenKind } from '../../model/content/vocabulary.ts';
import type { Effect } from '../../model/effects.ts';
import { message } from '../../model/messages/index.ts';
import type { DungeonState, Figure, Hero } from '../../model/state.ts';
import { explainRoll, newRoll, powerRoll, rolledTotals } from '../dice.ts';
import { wound } from '../figures/life.ts';
import { isHero, isStanding, nameOf } from '../figures/stats.ts';
import { setTokens, tokenCount } from '../figures/tokens.ts';
import { digestion } from '../hazards/digestion.ts';
import type { Step } from '../step.ts';

/** Tokens that a surge removes, in the order that they are rolled for as a turn starts. */
const SHED_TOKENS: readonly TokenKind[] = ['burn', 'daze', 'web'];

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

/** All that is rolled for as a figure's turn starts. */
export function lingeringRolls(state: DungeonState, figure: Figure): Effect[] {
  const { id: figureId, side } = figure;
  const effects: Effect[] = isHero(figure) && figure.inside !== null ? digestion(state, figure) : [];
  if (tokenCount(figure, 'bleed') > 0) {
    // V6.6
    const dice = new Array<DieId>(tokenCount(figure, 'bleed')).fill(isHero(figure) ? 'blue' : 'white');
    effects.push(newRoll(side, message('roll.shed', { who: nameOf(state, figure), token: 'bleed' }), dice), {
      kind: 'tokens.bleed',
      figureId,
    });
  }
  for (const token of SHED_TOKENS) {
    if (tokenCount(figure, token) > 0) effects.push(...shedding(state, figure, token, figure));
  }
  if (isHero(figure) && figure.potion === 'invisibility') {
    effects.push(powerRoll(side, message('roll.invisibility', { who: nameOf(state, figure) }), 1), {
      kind: 'potion.fade',
      figureId,
    });
  }
  return effects;
}

export function bleed(step: Step, figure: Figure): void {
  const wounds = rolledTotals(step.state).damage;
  setTokens(figure, 'bleed', 0);
  explainRoll(step, message('log.bleeds', { who: nameOf(step.state, figure), wounds }));
  wound(step, figure, wounds, 'other');
}

export function fadeInvisibility(step: Step, hero: Hero): void {
  if (hero.potion !== 'invisibility' || rolledTotals(step.state).surges === 0) return;
  hero.potion = null;
  explainRoll(step, message('log.visibleAgain', { who: nameOf(step.state, hero) }));
}
