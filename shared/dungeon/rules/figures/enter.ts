import { type Cell, distance } from '../../../grid/cell.ts';
import { type Place, placeKey } from '../../../grid/footprint.ts';
import { layoutIn } from '../../board/ground.ts';
import type { Figure, Hero } from '../../model/state.ts';
import { pickUp } from '../explore/loot.ts';
import { springBehind } from '../hazards/collapsing.ts';
import { sufferGround, sufferLiveTrap } from '../hazards/ground.ts';
import { springsTrap } from '../hazards/trap-setting-off.ts';
import type { Step } from '../step.ts';
import { announce, regionCells } from '../triggers.ts';
import { isInPit, liveTrapsUnder } from './footing.ts';
import { loseAim } from './inventory.ts';
import { sufferHazards } from './life.ts';
import { nearestFree, standsFree } from './placement.ts';
import { type Gait, setDown } from './set-down.ts';
import { allFigures, cellsOf, isEscort, isHero, isStanding, nameOf, sizeOf } from './stats.ts';

function heroEnters(step: Step, hero: Hero, from: Place): void {
  const { state } = step;
  const layout = layoutIn(state);
  const { cell } = hero.place;
  springBehind(step, hero, from.cell);
  if (isEscort(hero)) return;
  loseAim(step, hero);
  pickUp(step, hero);
  const tile = layout.tileAt(cell);
  if (tile !== layout.tileAt(from.cell)) announce(step, 'tileEntered', tile?.key, hero);
  for (const { id } of state.setup.scenario.regions) {
    const cells = regionCells(state, id);
    if (cells.includes(cell) && !cells.includes(from.cell)) announce(step, 'regionEntered', id, hero);
  }
}

/** Moves a figure by one step, or by force, with all that its new space does to it but for hidden traps. */
export function enter(step: Step, figure: Figure, to: Place, gait: Gait): void {
  const { state } = step;
  const from = figure.place;
  const staysInPit = isInPit(state, figure) && distance(from.cell, to.cell) <= 1;
  setDown(step, figure, to, gait);
  if (!isStanding(figure)) return;
  if (isHero(figure)) heroEnters(step, figure, from);
  const isWalking = gait !== 'placed' && gait !== 'leap';
  if (!(staysInPit && isInPit(state, figure))) sufferGround(step, figure, isWalking);
  for (const trap of liveTrapsUnder(state, cellsOf(state, figure))) {
    if (trap.detected) sufferLiveTrap(step, figure, trap);
  }
  if (isWalking) sufferHazards(step, figure, cellsOf(state, figure));
}

/**
 * Puts a figure by force on the free place nearest to the one wanted. Gives false if that is where it stands.
 */
export function placeFigure(
  step: Step,
  figure: Figure,
  wanted: Place,
  avoided: readonly Cell[] = [],
): boolean {
  const to = nearestFree(step.state, sizeOf(step.state, figure), wanted, figure.id, avoided);
  if (!to || placeKey(to) === placeKey(figure.place)) return false;
  const key = placeKey(to) === placeKey(wanted) ? 'log.moved' : 'log.movedAside';
  step.log(key, { who: nameOf(step.state, figure) });
  enter(step, figure, to, 'placed');
  springsTrap(step, figure, 'unwilling');
  return true;
}

/** Puts a figure on a free place of its own choice. */
export function stepAside(step: Step, figure: Figure, to: Place): void {
  enter(step, figure, nearestFree(step.state, sizeOf(step.state, figure), to, figure.id) ?? to, 'placed');
  springsTrap(step, figure, 'chosen');
}

export const makeRoomFor = (step: Step, figure: Figure): boolean => placeFigure(step, figure, figure.place);

/** Moves aside every figure that has been left where it cannot stand. */
export function settleFigures(step: Step): void {
  for (const figure of allFigures(step.state)) {
    if (!standsFree(step.state, figure)) makeRoomFor(step, figure);
  }
}
