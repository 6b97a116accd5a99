import { type Cell, shift } from '../../../grid/cell.ts';
import { edgeBetween } from '../../../grid/edge.ts';
import { isExplored, isShut, layoutIn } from '../../board/ground.ts';
import { DIRECTION_OF } from '../../model/scenario/vocabulary.ts';
import type { DungeonState, Roller } from '../../model/state.ts';

/** Ramps can be laid in a ring. */
const LONGEST_TRACK = 60;

export const isInView = (state: DungeonState, roller: Roller): boolean =>
  roller.cells.some((cell) => isExplored(state, cell));

/** A boulder that nobody has seen stays put, unless a trigger has started it. */
export const isMoving = (roller: Roller): boolean => !roller.waits && roller.id !== null;

/** The roller one space further on, or null if a wall or a closed door stops it. */
export function movedOn(state: DungeonState, roller: Roller): Roller | null {
  const layout = layoutIn(state);
  const onwards = (cell: Cell): Cell => shift(cell, ...DIRECTION_OF[roller.heading]);
  if (roller.cells.some((cell) => isShut(state, edgeBetween(cell, onwards(cell))))) return null;
  const cells = roller.cells.map(onwards);
  const ramp =
    roller.kind === 'boulder' && state.setup.scenario.ramps.find(({ at }) => layout.cellOf(at) === cells[0]);
  return { ...roller, cells, heading: ramp ? ramp.heading : roller.heading };
}

/** The cells that lie in its way, nearest first, as far as the heroes can tell. */
export function trackOf(state: DungeonState, roller: Roller): Cell[] {
  const track = new Set<Cell>();
  let moved = movedOn(state, roller);
  for (let steps = 0; moved && steps < LONGEST_TRACK; steps++) {
    if (!moved.cells.every((cell) => isExplored(state, cell))) break;
    for (const cell of moved.cells.filter((each) => !roller.cells.includes(each))) track.add(cell);
    moved = movedOn(state, moved);
  }
  return [...track];
}
