import type { Cell } from '../../../grid/cell.ts';
import { setTerrain, terrainAt } from '../../board/ground.ts';
import type { DungeonState, Figure, Roller } from '../../model/state.ts';
import { terrainRules } from '../../model/terrain.ts';
import { soars } from '../figures/footing.ts';
import { allFigures, cellsOf, isSwallowed } from '../figures/stats.ts';
import type { Step } from '../step.ts';
import { isInView } from './track.ts';

/** What boulders and crushing walls have in common. */

export const rollerById = (state: DungeonState, id: number): Roller | undefined =>
  state.rollers.find((roller) => roller.id === id);

export function replaceRoller(step: Step, old: Roller, next: Roller | null): void {
  step.state.rollers = step.state.rollers.flatMap((roller) => (roller === old ? (next ?? []) : roller));
  step.sightChanged = true;
}

export function numbered(state: DungeonState, roller: Roller): Roller {
  return roller.id === null ? { ...roller, id: ++state.rollersSeen } : roller;
}

export function noticeRollers(step: Step): void {
  const { state } = step;
  for (const roller of state.rollers) {
    if (roller.id === null && isInView(state, roller)) replaceRoller(step, roller, numbered(state, roller));
  }
}

/** Puts it on its new cells, and clears the rubble from them. */
export function moveRoller(step: Step, roller: Roller, moved: Roller): void {
  const { state } = step;
  replaceRoller(step, roller, moved);
  for (const cell of moved.cells.filter((each) => terrainRules(terrainAt(state, each)).crushable))
    setTerrain(state, cell, null);
  if (isInView(state, moved)) step.show({ kind: 'roller', rollerId: moved.id ?? 0, cells: moved.cells });
}

export function destroyRoller(step: Step, roller: Roller): void {
  replaceRoller(step, roller, null);
  if (!isInView(step.state, roller)) return;
  step.log(roller.kind === 'boulder' ? 'log.boulderBreaks' : 'log.wallStops', undefined, {
    kind: 'roller',
    rollerId: roller.id ?? 0,
    cells: [],
  });
}

/** The figures on these cells that do not soar above them. */
export function figuresOn(state: DungeonState, cells: readonly Cell[]): Figure[] {
  return allFigures(state).filter(
    (figure) =>
      !isSwallowed(figure) &&
      !soars(state, figure) &&
      cellsOf(state, figure).some((cell) => cells.includes(cell)),
  );
}
