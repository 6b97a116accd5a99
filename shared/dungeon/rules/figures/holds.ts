import { soars } from '../../board/footing.ts';
import { areAdjacent } from '../../board/ground.ts';
import { standsFree } from '../../board/placement.ts';
import type { DungeonState, Figure, Hold } from '../../model/state.ts';
import { isImmune, sumOfRanks } from '../abilities/held.ts';
import type { Step } from '../step.ts';
import { cellsOf, enemiesOf, figureById, isEscort, isOnBoard, nameOf, standingFigures } from './stats.ts';

export const holdsOn = (state: DungeonState, figure: Figure): Hold[] =>
  state.holds.filter(({ heldId, grip }) => heldId === figure.id && grip !== 'released');

/** The grip that a figure has left to take hold with. Its own Grapple goes before that of V6.19. */
function freeGrip(state: DungeonState, holder: Figure): Hold['grip'] | null {
  const inUse = (grip: Hold['grip']): number =>
    state.holds.filter((hold) => hold.holderId === holder.id && hold.grip === grip).length;
  const own = sumOfRanks(state, holder, 'grapples');
  if (own > 0 && inUse('full') < own) return 'full';
  if (!state.options.engagement || isEscort(holder) || soars(state, holder)) return null;
  return inUse('light') < 1 ? 'light' : null;
}

const isBetween = (hold: Hold, holder: Figure, held: Figure): boolean =>
  hold.holderId === holder.id && hold.heldId === held.id;

/** The enemies that would take hold of this figure, if it came next to them. */
export function readyToGrab(state: DungeonState, figure: Figure): Figure[] {
  const ready = enemiesOf(state, figure).filter(
    (enemy) => freeGrip(state, enemy) && !state.holds.some((hold) => isBetween(hold, enemy, figure)),
  );
  return ready.length > 0 && (soars(state, figure) || isImmune(state, figure, 'grapple')) ? [] : ready;
}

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
  const figures = standingFigures(state);
  for (const holder of figures.filter((figure) => freeGrip(state, figure))) {
    for (const held of enemiesOf(state, holder).filter((enemy) => areInContact(state, holder, enemy))) {
      const grip = freeGrip(state, holder);
      if (
        !grip ||
        !readyToGrab(state, held).includes(holder) ||
        !standsFree(state, held) ||
        !standsFree(state, holder)
      )
        continue;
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
