import type { Allowance, DungeonState, Figure, Hero, Turn } from '../../model/state.ts';
import type { Action } from '../../model/vocabulary.ts';
import { hasTrait, sumOfRanks } from '../abilities/held.ts';
import { speedOf } from '../figures/armour-and-speed.ts';
import { leaveBelly } from '../figures/belly.ts';
import { endBoons, sufferHazards } from '../figures/life.ts';
import {
  cellsOf,
  isAway,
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
import { addedTo } from '../powers/presence.ts';
import { renewPowers } from '../powers/spent.ts';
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

  const returns = isHero(figure) && isAway(figure);
  if (returns) leaveBelly(step, figure);
  const turn: Turn = {
    figureId: figure.id,
    action: null,
    allowance: null,
    committed: arrival || returns || lingeringRolls(state, figure).length > 0,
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
  if (state.powersUsed !== undefined) delete state.powersUsed;
  renewPowers(state, 'turn', figure.id);
  endBoons(state, ({ lasts, giverId }) => lasts === 'round' && giverId === figure.id);
  if (isHero(figure)) {
    if (figure.items.some(({ exhausted }) => exhausted))
      figure.items = figure.items.map((held) => ({ ...held, exhausted: false }));

    if (resolveOrder(step, figure)) turn.committed = true;
    if (!isEscort(figure)) announce(step, 'heroTurnStarted');
  }
  const { life } = figure;
  step.react('turnStarts', figure);
  if (figure.life !== life) turn.committed = true;
  // A power may take a token off before it is rolled for.
  step.queue({ kind: 'turn.linger', figureId: figure.id }, { kind: 'turn.allow', figureId: figure.id });
}

/** What a figure has that declares no action, or null for one that does. */
export function fixedAllowance(state: DungeonState, figure: Figure): Allowance | null {
  const speed = speedOf(state, figure);
  if (isSwallowed(figure)) return allowanceOf({ attacks: 1 });
  if (isHero(figure)) return isEscort(figure) ? allowanceOf({ movement: speed }) : null;
  // V7.11
  const movement = Math.max(0, speed + addedTo(state, figure, 'movement') - Number(isHarried(state, figure)));
  return allowanceOf({ movement, attacks: 1 + sumOfRanks(state, figure, 'attacksAgain') });
}

export function stunnedAllowance(state: DungeonState, figure: Figure): Allowance {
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
    paid: { movement: 0, attacks: 0, orders: 0 },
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
  const flew = hasTrait(state, figure, 'flies');
  endBoons(state, ({ lasts, giverId }) => (lasts === 'turn' || lasts === 'attack') && giverId === figure.id);
  if (isHero(figure) && !isEscort(figure)) closeHeroTurn(step, figure, flew);
  if (isStanding(figure)) step.react('turnEnds', figure);
}

function closeHeroTurn(step: Step, hero: Hero, flew: boolean): void {
  if (flew && isOnBoard(hero)) sufferGround(step, hero, false);
  feelVitality(step, hero);
  announce(step, 'heroTurnEnded', undefined, hero);
}
