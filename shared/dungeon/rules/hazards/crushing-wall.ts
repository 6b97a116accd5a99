import { type Cell, type Direction, shift } from '../../../grid/cell.ts';
import { edgeBetween } from '../../../grid/edge.ts';
import { placeAt } from '../../../grid/footprint.ts';
import { isInPit } from '../../board/footing.ts';
import { isExplored, isShut, layoutIn } from '../../board/ground.ts';
import type { Effect } from '../../model/effects.ts';
import { DIRECTION_OF } from '../../model/scenario/vocabulary.ts';
import type { DungeonState, Figure, Roller, Trap } from '../../model/state.ts';
import { enter } from '../figures/enter.ts';
import { wound } from '../figures/life.ts';
import { cellsOf, isStanding, nameOf } from '../figures/stats.ts';
import type { Step } from '../step.ts';
import { destroyRoller, figuresOn, moveRoller, numbered } from './rollers.ts';
import { movedOn, trackOf } from './track.ts';
import { removeTrap, specOf, springsTrap, trapWounds } from './traps.ts';

const PUSH_WOUNDS = 1;

/** The wall that this trap would raise, if it is one. */
export function wallOf(state: DungeonState, trap: Trap): Roller | null {
  const spec = specOf(state, trap);
  if (spec?.kind !== 'crushingWall') return null;
  return {
    id: null,
    name: spec.id ?? null,
    kind: 'crushingWall',
    cells: trap.cells,
    heading: spec.heading,
    waits: false,
  };
}

export function isInWayOfWall(state: DungeonState, trap: Trap, cell: Cell): boolean {
  const wall = wallOf(state, trap);
  const layout = layoutIn(state);
  if (!wall?.cells.some((own) => layout.tileAt(own) === layout.tileAt(cell))) return false;
  return wall.cells.includes(cell) || trackOf(state, wall).includes(cell);
}

export function startWall(step: Step, trap: Trap): void {
  const { state } = step;
  const wall = wallOf(state, trap);
  if (!wall) return;
  removeTrap(step, trap);
  state.rollers = [...state.rollers, numbered(state, wall)];
  step.log('log.wallStarts');
  step.queue({ kind: 'figures.settle' });
}

/** At the start of the overlord's turn. */
export function wallAdvances(state: DungeonState): Effect[] {
  return state.rollers
    .filter(({ kind }) => kind === 'crushingWall')
    .map(({ id }) => ({ kind: 'wall.advance', rollerId: id ?? 0 }));
}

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
