import { freeGrip, readyToGrab } from '../../board/grips.ts';
import { areAdjacent } from '../../board/ground.ts';
import type { DungeonState, Figure, Hold } from '../../model/state.ts';
import { boardOf, pieceOf } from '../board.ts';
import type { Step } from '../step.ts';
import { standsFree } from './placement.ts';
import { cellsOf, enemiesOf, figureById, isOnBoard, nameOf, standingFigures } from './stats.ts';
import { boardTraitsOf } from './traits.ts';

export const holdsOn = (state: DungeonState, figure: Figure): Hold[] =>
  state.holds.filter(({ heldId, grip }) => heldId === figure.id && grip !== 'released');

const isBetween = (hold: Hold, holder: Figure, held: Figure): boolean =>
  hold.holderId === holder.id && hold.heldId === held.id;

const areInContact = (state: DungeonState, a: Figure, b: Figure): boolean =>
  isOnBoard(a) && isOnBoard(b) && areAdjacent(state, cellsOf(state, a), cellsOf(state, b));

function lasts(state: DungeonState, { holderId, heldId, grip }: Hold): boolean {
  const holder = figureById(state, holderId);
  const held = figureById(state, heldId);
  if (grip === 'light' && !state.options.engagement) return false;
  return holder !== undefined && held !== undefined && areInContact(state, holder, held);
}

/** V6.12, V6.19. It runs after every step of every figure, so the first to come into reach is the one held. */
export function updateHolds(step: Step): void {
  const { state } = step;
  if (!state.holds.every((hold) => lasts(state, hold)))
    state.holds = state.holds.filter((hold) => lasts(state, hold));
  const mayHold = (figure: Figure): boolean =>
    state.options.engagement || Boolean(boardTraitsOf(state, figure).grapples);
  for (const holder of standingFigures(state).filter(mayHold)) {
    for (const held of enemiesOf(state, holder).filter((enemy) => areInContact(state, holder, enemy))) {
      const board = boardOf(state);
      const grip = freeGrip(board, pieceOf(state, holder));
      const isReady = readyToGrab(board, pieceOf(state, held)).some(({ id }) => id === holder.id);
      if (!grip || !isReady || !standsFree(state, held) || !standsFree(state, holder)) continue;
      state.holds = [...state.holds, { holderId: holder.id, heldId: held.id, grip }];
      step.log(grip === 'full' ? 'log.grapples' : 'log.engages', {
        who: nameOf(state, holder),
        target: nameOf(state, held),
      });
    }
  }
}

export function release(step: Step, holder: Figure, held: Figure): void {
  const { state } = step;
  state.holds = state.holds.map((hold) =>
    isBetween(hold, holder, held) ? { ...hold, grip: 'released' } : hold,
  );
  step.log('log.releases', { who: nameOf(state, holder), target: nameOf(state, held) });
  step.sightChanged = true;
}
