import { message } from '../../model/messages/index.ts';
import { endGame } from '../ending.ts';
import { makeRoomFor } from '../figures/enter.ts';
import { endBoons, slay } from '../figures/life.ts';
import { standsFree } from '../figures/placement.ts';
import { activeFigure, allFigures, figureById, heroesSide } from '../figures/stats.ts';
import type { Handlers } from '../handlers/handler.ts';
import type { Step } from '../step.ts';
import { fixedAllowance } from '../turns/turn.ts';
import { figuresYetToAct } from '../turns/yet-to-act.ts';
import { TOOL } from './tool.ts';

/** Drops the question and all that waited on it, and mends what that work would have put right. */
function cancelPending(step: Step): void {
  const { state } = step;
  state.question = null;
  state.pending = [];
  state.attack = null;
  endBoons(state, ({ lasts }) => lasts === 'defence');
  for (const monster of state.monsters) slay(step, monster, null);
  const active = activeFigure(state);
  if (state.turn && active) state.turn.allowance ??= fixedAllowance(state, active);
  for (const figure of [...(active ? [active] : []), ...allFigures(state)]) {
    if (!standsFree(state, figure)) makeRoomFor(step, figure);
  }
  // Only its owner can say what leaves a pack that is too full.
  for (const { id } of heroesSide(state)) step.queue({ kind: 'pack.trim', figureId: id });
}

/** A question about a figure that has left the board cannot be answered. */
export function dropOrphanedQuestion(step: Step): void {
  const figureId = step.state.question?.figureId;
  if (figureId && !figureById(step.state, figureId)) step.state.question = null;
}

export const refereeFlow: Handlers<
  'referee.setThreat' | 'referee.cancelPending' | 'referee.endTurn' | 'referee.endGame'
> = {
  'referee.setThreat': {
    ...TOOL,
    perform(step, { value }) {
      step.state.threat = value;
      step.log('log.referee.threat', { value });
    },
  },

  'referee.cancelPending': {
    ...TOOL,
    refuse: ({ question }) => (question ? null : message('refuse.nothingPending')),
    perform(step) {
      step.log('log.referee.cancels');
      cancelPending(step);
    },
  },

  /** The active figure's turn, or with none active the whole side's. */
  'referee.endTurn': {
    ...TOOL,
    perform(step) {
      const { state } = step;
      step.log('log.referee.endsTurn');
      cancelPending(step);
      if (state.turn) step.queue({ kind: 'turn.end', figureId: state.turn.figureId });
      else for (const figure of figuresYetToAct(state)) figure.done = true;
    },
  },

  'referee.endGame': {
    ...TOOL,
    perform(step, { winner }) {
      step.log('log.referee.endsGame');
      endGame(step, winner, message('result.referee'));
    },
  },
};
