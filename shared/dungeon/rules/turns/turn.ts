import type { Allowance, DungeonState, Figure, Hero, Turn } from '../../model/state.ts';
import type { Action } from '../../model/vocabulary.ts';
import { hasTrait, hooksOf, sumOfRanks } from '../abilities/held.ts';
import { speedOf } from '../figures/armour-and-speed.ts';
import { endBoons, sufferHazards } from '../figures/life.ts';
import {
  cellsOf,
  isEscort,
  isHarried,
  isHero,
  isOnBoard,
  isStanding,
  isSwallowed,
  maxFatigueOf,
  nameOf,
} from '../figures/stats.ts';
import { setTokens, tokenCount } from '../figures/tokens.ts';
import { sufferBurningGround, sufferGround } from '../hazards/ground.ts';
import type { Step } from '../step.ts';
import { announce } from '../triggers.ts';
import { actionAllowance, allowanceOf } from './allowance.ts';
import { noteInterruption, resumeTurnOf } from './interruption.ts';
import { lingeringRolls } from './lingering.ts';
import { resolveOrder } from './orders.ts';

export function beginTurn(step: Step, figure: Figure, arrival: boolean): void {
  const { state } = step;
  if (state.turn && (arrival || state.turn.committed)) state.suspended.push(state.turn);
  if (resumeTurnOf(state, figure.id)) return;
  const rolls = lingeringRolls(state, figure);
  const turn: Turn = {
    figureId: figure.id,
    action: null,
    allowance: null,
    committed: arrival || rolls.length > 0,
    moved: false,
    drank: false,
    equipping: true,
    arrival,
    guardsAsked: [],
    used: [],
    seenBy: [],
  };
  state.turn = turn;
  if (arrival) {
    state.overlordPasses = false;
    noteInterruption(state, figure.id);
  }
  if (isHero(figure)) {
    if (figure.items.some(({ exhausted }) => exhausted))
      figure.items = figure.items.map((held) => ({ ...held, exhausted: false }));
    endBoons(state, ({ lasts, giverId }) => lasts === 'round' && giverId === figure.id);
    if (resolveOrder(step, figure)) turn.committed = true;
    if (!isEscort(figure)) announce(step, 'heroTurnStarted');
  }
  const { life } = figure;
  for (const held of hooksOf(state, [figure], 'turnStarted')) held.hook(step, held);
  if (figure.life !== life) turn.committed = true;
  step.queue(...rolls, { kind: 'turn.allow', figureId: figure.id });
}

/** What a figure has that declares no action, or null for one that does. */
export function fixedAllowance(state: DungeonState, figure: Figure): Allowance | null {
  const speed = speedOf(state, figure);
  if (isSwallowed(figure)) return allowanceOf({ attacks: 1 });
  if (isHero(figure)) return isEscort(figure) ? allowanceOf({ movement: speed }) : null;
  // V7.11
  const movement = Math.max(0, speed - Number(isHarried(state, figure)));
  return allowanceOf({ movement, attacks: 1 + sumOfRanks(state, figure, 'attacksAgain') });
}

function stunnedAllowance(state: DungeonState, figure: Figure): Allowance {
  const usual = fixedAllowance(state, figure);
  if (!usual)
    return { ...actionAllowance(state, figure, 'ready'), exclusive: ['movement', 'attacks', 'orders'] };
  return isHero(figure) || figure.master ? { ...usual, exclusive: ['movement', 'attacks'] } : allowanceOf({});
}

/** Once tokens are rolled for: what the figure may do. A hero who is not stunned has yet to declare it. */
export function allowTurn(step: Step, figure: Figure): void {
  const { state } = step;
  const { turn } = state;
  if (turn?.figureId !== figure.id || !isStanding(figure)) return;
  const stuns = tokenCount(figure, 'stun');
  if (stuns === 0) {
    turn.allowance = fixedAllowance(state, figure);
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
  if (state.turn?.figureId !== figure.id) return;
  step.queue({ kind: 'zone.look', figureId: figure.id }, { kind: 'turn.close', figureId: figure.id });
}

export function closeTurn(step: Step, figure: Figure): void {
  const { state } = step;
  const { turn } = state;
  if (turn?.figureId !== figure.id) return;
  state.turn = null;
  figure.done = true;
  if (state.lent?.figureId === figure.id) state.lent = null;
  if (!turn.moved && isOnBoard(figure)) {
    sufferBurningGround(step, figure);
    sufferHazards(step, figure, cellsOf(state, figure));
  }
  if (!isHero(figure) || isEscort(figure)) return;
  const flew = hasTrait(state, figure, 'flies');
  endBoons(state, ({ lasts, giverId }) => (lasts === 'turn' || lasts === 'attack') && giverId === figure.id);
  if (flew && isOnBoard(figure)) sufferGround(step, figure, false);
  feelVitality(step, figure);
  announce(step, 'heroTurnEnded');
  if (isStanding(figure)) {
    for (const held of hooksOf(state, [figure], 'turnEnding')) held.hook(step, held);
  }
}
