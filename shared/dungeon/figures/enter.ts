import { distance } from '../../grid/cell.ts';
import { type Place, placeKey } from '../../grid/footprint.ts';
import { layoutIn, trapAt } from '../board/ground.ts';
import { Mover, type Stride } from '../board/mover.ts';
import { nearestFree } from '../board/placement.ts';
import { noticePassageExits } from '../explore/doors.ts';
import { pickUp } from '../explore/loot.ts';
import { springBehind, springUnder } from '../explore/traps.ts';
import type { Figure, Hero } from '../state.ts';
import type { Step } from '../step.ts';
import { announce } from '../triggers.ts';
import { loseAim } from './inventory.ts';
import { sufferHazards, wound } from './life.ts';
import { cellsOf, isHero, isStanding, nameOf, sizeOf } from './stats.ts';

const FALL_WOUNDS = 1;

type Gait = Stride['gait'] | 'placed';

/** Moves a figure with no consequence but what it may now see. */
export function setDown(step: Step, figure: Figure, to: Place, gait: Gait): void {
  figure.place = { ...to };
  step.sightChanged = true;
  step.show({ kind: 'step', figureId: figure.id, cells: cellsOf(step.state, figure), gait });
}

function heroEnters(step: Step, hero: Hero, from: Place): void {
  const layout = layoutIn(step.state);
  const behind = trapAt(step.state, from.cell);
  if (behind?.detected) springBehind(step, hero, behind);
  loseAim(step, hero);
  pickUp(step, hero);
  noticePassageExits(step, hero);
  const tile = layout.tileAt(hero.place.cell);
  if (tile !== layout.tileAt(from.cell)) announce(step, 'tileEntered', tile?.key);
}

/** Moves a figure by one step, or by force, with all that its new space does to it but for traps. */
export function enter(step: Step, figure: Figure, to: Place, gait: Gait): void {
  const { state } = step;
  const from = figure.place;
  const mover = new Mover(state, figure);
  setDown(step, figure, to, gait);
  if (!isStanding(figure)) return;
  if (isHero(figure)) heroEnters(step, figure, from);
  const staysInPit = mover.isInPit(from) && distance(from.cell, to.cell) <= 1;
  if (mover.isInPit(to) && !staysInPit) {
    step.log('log.fallsInPit', { who: nameOf(state, figure) });
    wound(step, figure, FALL_WOUNDS, 'other');
  }
  if (gait !== 'placed') sufferHazards(step, figure, cellsOf(state, figure));
}

/** Springs the trap under a hero, unless it is a known one that the hero only passes (V5.3). */
export function springsTrap(step: Step, figure: Figure, isPassing: boolean): boolean {
  const trap = trapAt(step.state, figure.place.cell);
  if (!trap || !isHero(figure) || !isStanding(figure) || (trap.detected && isPassing)) return false;
  springUnder(step, figure, trap);
  return true;
}

/** Puts a figure on the free place nearest to the one wanted. Gives false if that is where it stands. */
export function placeFigure(step: Step, figure: Figure, wanted: Place): boolean {
  const to = nearestFree(step.state, sizeOf(step.state, figure), wanted, figure.id);
  if (!to || placeKey(to) === placeKey(figure.place)) return false;
  enter(step, figure, to, 'placed');
  springsTrap(step, figure, false);
  return true;
}

export const makeRoomFor = (step: Step, figure: Figure): boolean => placeFigure(step, figure, figure.place);
