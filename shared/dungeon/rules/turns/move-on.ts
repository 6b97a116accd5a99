import type { DungeonState, Figure, Turn } from '../../model/state.ts';
import { judge } from '../ending.ts';
import { makeRoomFor } from '../figures/enter.ts';
import { standsFree } from '../figures/placement.ts';
import { activeFigure, isEscort, isHero, isStanding } from '../figures/stats.ts';
import { dueAmbush, springAmbush } from '../hazards/ambush.ts';
import { boulderRolls } from '../hazards/boulder.ts';
import { mayPressButton, settleButtons } from '../quest/buttons.ts';
import { noticeConditions } from '../quest/watching.ts';
import type { Step } from '../step.ts';
import { callWanderer, isWandererDue } from '../wanderers.ts';
import { refusePrice } from './allowance.ts';
import { guardWindows } from './guard.ts';
import { resumeLatestTurn } from './interruption.ts';
import { figuresYetToAct } from './yet-to-act.ts';

/** A hero's turn is never ended for the player, who may be about to click the button that ends it. */
function isOver(state: DungeonState, { allowance }: Turn, figure: Figure): boolean {
  if (!isStanding(figure)) return true;
  if (isHero(figure) && !isEscort(figure)) return false;
  if ((state.overlordPasses && !isHero(figure)) || !allowance) return true;
  return allowance.attacks === 0 && refusePrice(state, figure, allowance, { movement: 1 }) !== null;
}

function endPhase(step: Step): void {
  const { state } = step;
  if (state.phase === 'heroes') {
    step.queue({ kind: 'overlord.begin' });
  } else if (state.guardsCalled) {
    step.queue(...boulderRolls(state), { kind: 'round.begin' });
  } else {
    state.guardsCalled = true;
    step.queue(...guardWindows(state, 'lastCall'));
  }
}

function startNextTurn(step: Step): boolean {
  const { state } = step;
  if (resumeLatestTurn(state)) return true;
  const [next, ...others] = figuresYetToAct(state);
  if (!next && state.phase === 'overlord' && !state.overlordPasses && mayPressButton(state)) return false;
  if (!next) endPhase(step);
  else if (others.length > 0 && !state.overlordPasses) return false;
  else step.queue({ kind: 'turn.begin', figureId: next.id, arrival: false });
  return true;
}

/** With nothing pending, takes the next step that needs no decision. Gives false once a player must act. */
export function moveOn(step: Step): boolean {
  const { state } = step;
  const active = activeFigure(state);
  // A move that was cut short may have left its figure in a space that it shares.
  if (active && !standsFree(state, active) && makeRoomFor(step, active)) return true;
  if (noticeConditions(step)) return true;
  settleButtons(state);
  judge(step);
  if (state.result) return false;
  if (!active) state.turn = null;
  state.swooperId = null;
  const ambush = dueAmbush(state);
  if (ambush) {
    springAmbush(step, ambush);
    return true;
  }

  if (active && state.turn && isOver(state, state.turn, active)) {
    step.queue({ kind: 'turn.end', figureId: active.id });
    return true;
  }
  if (isWandererDue(state)) {
    callWanderer(step);
    return true;
  }
  return !active && startNextTurn(step);
}
