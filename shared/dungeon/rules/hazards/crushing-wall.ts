import type { Cell } from '../../../grid/cell.ts';
import { layoutIn } from '../../board/ground.ts';
import type { Effect } from '../../model/effects.ts';
import type { DungeonState, Roller, Trap } from '../../model/state.ts';
import type { Step } from '../step.ts';
import { numbered } from './rollers.ts';
import { trackOf } from './track.ts';
import { removeTrap, specOf } from './traps.ts';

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
