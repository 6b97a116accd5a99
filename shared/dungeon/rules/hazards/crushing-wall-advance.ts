import { type Cell, type Direction, shift } from '../../../grid/cell.ts';
import { edgeBetween } from '../../../grid/edge.ts';
import { placeAt } from '../../../grid/footprint.ts';
import { isExplored, isShut } from '../../board/ground.ts';
import { DIRECTION_OF } from '../../model/scenario/vocabulary.ts';
import type { Figure, Roller } from '../../model/state.ts';
import { enter } from '../figures/enter.ts';
import { isInPit } from '../figures/footing.ts';
import { wound } from '../figures/life.ts';
import { cellsOf, isStanding, nameOf } from '../figures/stats.ts';
import type { Step } from '../step.ts';
import { destroyRoller, figuresOn, moveRoller } from './rollers.ts';
import { movedOn } from './track.ts';
import { springsTrap } from './trap-setting-off.ts';
import { trapWounds } from './traps.ts';

const PUSH_WOUNDS = 1;

/** A figure that is pushed pushes those in front of it. */
function push(step: Step, figure: Figure, direction: Direction): void {
  const { state } = step;
  const who = nameOf(state, figure);
  const base = cellsOf(state, figure);
  const isStopped = (cell: Cell): boolean =>
    isShut(state, edgeBetween(cell, shift(cell, ...direction))) ||
    !isExplored(state, shift(cell, ...direction));
  if (base.some(isStopped)) {
    if (isStanding(figure)) step.log('log.crushed', { who });
    wound(step, figure, figure.life, 'exact');
    return;
  }
  const ahead = base.map((cell) => shift(cell, ...direction));
  for (const other of figuresOn(state, ahead)) {
    if (other !== figure && !isInPit(state, other)) push(step, other, direction);
  }
  if (isStanding(figure)) step.log('log.pushed', { who });
  enter(step, figure, placeAt(shift(figure.place.cell, ...direction), figure.place.turned), 'placed');
  if (isStanding(figure)) wound(step, figure, trapWounds(step, PUSH_WOUNDS), 'trap');
  springsTrap(step, figure, 'unwilling');
}

export function advanceWall(step: Step, wall: Roller): void {
  const { state } = step;
  const moved = movedOn(state, wall);
  if (moved) {
    moveRoller(step, wall, moved);
    for (const figure of figuresOn(state, moved.cells)) {
      if (!isInPit(state, figure)) push(step, figure, DIRECTION_OF[wall.heading]);
    }
  }
  if (!moved || !movedOn(state, moved)) destroyRoller(step, moved ?? wall);
  step.queue({ kind: 'figures.settle' });
}
