import { sufferHazards } from '../figures/life.ts';
import { cellsOf, isHero, isStanding, maxFatigueOf, nameOf, speedOf } from '../figures/stats.ts';
import { setTokens, tokenCount } from '../figures/tokens.ts';
import type { Allowance, DungeonState, Figure, Hero, Monster, Turn } from '../state.ts';
import type { Step } from '../step.ts';
import { announce } from '../triggers.ts';
import type { Action } from '../vocabulary.ts';
import { actionAllowance, allowanceOf } from './allowance.ts';
import { SHED_TOKENS, shedding } from './lingering.ts';
import { resolveOrder } from './orders.ts';

export function beginTurn(step: Step, figure: Figure, arrival: boolean): void {
  const { state } = step;
  if (state.turn?.committed) state.suspended.push(state.turn);
  const tokens = SHED_TOKENS.filter((token) => tokenCount(figure, token) > 0);
  const turn: Turn = {
    figureId: figure.id,
    action: null,
    allowance: null,
    committed: arrival || tokens.length > 0,
    moved: false,
    drank: false,
    equipping: true,
    arrival,
    guardsAsked: [],
    used: [],
    seenBy: [],
  };
  state.turn = turn;
  if (arrival) state.overlordPasses = false;
  if (isHero(figure)) {
    for (const held of figure.items) held.exhausted = false;
    if (resolveOrder(step, figure)) turn.committed = true;
    announce(step, 'heroTurnStarted');
  }
  step.queue(...tokens.flatMap((token) => shedding(state, figure, token, figure)));
  step.queue({ kind: 'turn.allow', figureId: figure.id });
}

export function monsterAllowance(state: DungeonState, monster: Monster): Allowance {
  return allowanceOf({ movement: speedOf(state, monster), attacks: 1 });
}

function stunnedAllowance(state: DungeonState, figure: Figure): Allowance {
  if (isHero(figure))
    return { ...actionAllowance(state, figure, 'ready'), exclusive: ['movement', 'attacks', 'orders'] };
  return figure.master
    ? { ...monsterAllowance(state, figure), exclusive: ['movement', 'attacks'] }
    : allowanceOf({});
}

/** Once tokens are rolled for: what the figure may do. A hero who is not stunned has yet to declare it. */
export function allowTurn(step: Step, figure: Figure): void {
  const { state } = step;
  const { turn } = state;
  if (turn?.figureId !== figure.id || !isStanding(figure)) return;
  const stuns = tokenCount(figure, 'stun');
  if (stuns === 0) {
    if (!isHero(figure)) turn.allowance = monsterAllowance(state, figure);
    return;
  }
  setTokens(figure, 'stun', stuns - 1);
  turn.allowance = stunnedAllowance(state, figure);
  turn.action = isHero(figure) ? 'ready' : null;
  turn.committed = true;
  const rank = isHero(figure) ? 'hero' : figure.master ? 'master' : 'normal';
  step.log('log.stunned', { who: nameOf(state, figure), rank });
}

export function declareAction(step: Step, hero: Figure, action: Action): void {
  const { state } = step;
  if (!state.turn) return;
  Object.assign(state.turn, {
    action,
    allowance: actionAllowance(state, hero, action),
    committed: true,
    equipping: false,
  });
  step.log('log.declares', { who: nameOf(state, hero), action });
  announce(step, 'actionDeclared', action);
}

/** V1.3 */
function feelVitality(step: Step, hero: Hero): void {
  if (hero.potion !== 'vitality') return;
  hero.potion = null;
  hero.fatigue = maxFatigueOf(step.state, hero);
  step.log('log.vitality', { who: nameOf(step.state, hero) });
}

export function endTurn(step: Step, figure: Figure): void {
  const { state } = step;
  const { turn } = state;
  if (turn?.figureId !== figure.id) return;
  state.turn = null;
  figure.done = true;
  if (state.lent?.figureId === figure.id) state.lent = null;
  if (!turn.moved) sufferHazards(step, figure, cellsOf(state, figure));
  if (!isHero(figure)) return;
  feelVitality(step, figure);
  announce(step, 'heroTurnEnded');
}
