import { placeAt } from '../../../../grid/footprint.ts';
import { message } from '../../../model/messages/index.ts';
import type { Allowance, Choice, DungeonState, Figure } from '../../../model/state.ts';
import { ACTIONS, type Action } from '../../../model/vocabulary.ts';
import { neverMind } from '../../abilities/knack.ts';
import { lookoutOf } from '../../board.ts';
import { loseAim } from '../../figures/inventory.ts';
import { isFree, occupants } from '../../figures/placement.ts';
import { cellsOf, isHero, isOnBoard, nameOf, sizeOf } from '../../figures/stats.ts';
import { actionAllowance, afterPaying } from '../../turns/allowance.ts';
import { type ActionRules, askOf, resuming } from './rule.ts';

/** What that action would leave, had it been declared from the start. Null if it does not cover the turn so far. */
function allowanceUnder(state: DungeonState, figure: Figure, action: Action): Allowance | null {
  const { turn } = state;
  if (turn?.figureId !== figure.id || !turn.paid || !turn.action || !turn.allowance) return null;
  const fatigueSpent = actionAllowance(state, figure, turn.action).fatigueLimit - turn.allowance.fatigueLimit;
  const fresh = actionAllowance(state, figure, action);
  const left = afterPaying({ allowance: { ...fresh, bought: 0 }, fatigue: 0 }, turn.paid);
  if (typeof left === 'string' || fatigueSpent > fresh.fatigueLimit) return null;
  // V8.3: a hero who has stopped to look has given up the rest of any move.
  const movement = turn.used.includes('look') ? 0 : left.allowance.movement;
  const fatigueLimit = fresh.fatigueLimit - Math.max(0, fatigueSpent);
  return { ...left.allowance, movement, bought: turn.allowance.bought, fatigueLimit };
}

const otherActions = (state: DungeonState, figure: Figure): Action[] =>
  ACTIONS.filter((action) => action !== state.turn?.action && allowanceUnder(state, figure, action));

function landings(state: DungeonState, figure: Figure): Choice[] {
  const taken = occupants(state, figure.id);
  return lookoutOf(state, figure, 'attack')
    .allSeenFrom(cellsOf(state, figure))
    .map((cell) => placeAt(cell, figure.place.turned))
    .filter((to) => to.cell !== figure.place.cell && isFree(state, sizeOf(state, figure), to, taken))
    .map((to) => ({
      label: message('choice.here'),
      cells: cellsOf(state, { ...figure, place: to }),
      effects: [{ kind: 'place.chosen', figureId: figure.id, to }],
    }));
}

export const turnActions: ActionRules<'switchAction' | 'teleport' | 'vanish'> = {
  switchAction: {
    refuse(_, figure, { state }) {
      if (!state.turn?.allowance) return message('refuse.declareFirst');
      return otherActions(state, figure).length > 0 ? null : message('refuse.noOtherAction');
    },
    each(step, action, figure) {
      const choices = otherActions(step.state, figure).map(
        (id): Choice => ({ label: message(`offer.action.${id}`), effects: resuming(action, figure, { id }) }),
      );
      askOf(step, figure, 'switchAction', [...choices, neverMind()]);
    },
    resume(step, _, figure, { id }) {
      const { state } = step;
      const action = ACTIONS.find((each) => each === id);
      const allowance = action && allowanceUnder(state, figure, action);
      if (!state.turn || !action || !allowance) return;
      Object.assign(state.turn, { action, allowance });
      step.log('log.declares', { who: nameOf(state, figure), action });
    },
  },

  teleport: {
    refuse: (_, figure, { state }) =>
      isOnBoard(figure) && landings(state, figure).length > 0 ? null : message('refuse.nothingInSight'),
    each(step, _, figure) {
      const { turn } = step.state;
      if (!isOnBoard(figure)) return;
      if (turn?.figureId === figure.id) Object.assign(turn, { moved: true, heading: null });
      askOf(step, figure, 'teleport', landings(step.state, figure));
    },
  },

  vanish: {
    refuse: (_, figure, { state }) =>
      isHero(figure) && isOnBoard(figure) && state.turn?.figureId !== figure.id && state.monsters.length > 0
        ? null
        : message('refuse.noChange'),
    each(step, _, figure) {
      if (!isHero(figure) || !isOnBoard(figure) || step.state.turn?.figureId === figure.id) return;
      loseAim(step, figure);
      figure.order = null;
      figure.inside = figure.id;
      step.sightChanged = true;
      step.log('log.vanishes', { who: nameOf(step.state, figure) });
    },
  },
};
