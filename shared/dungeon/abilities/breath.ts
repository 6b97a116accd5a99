import { type Cell, type Direction, ORTHOGONALS, shift } from '../../grid/cell.ts';
import { edgeBetween } from '../../grid/edge.ts';
import { spread } from '../../grid/paths.ts';
import { isExplored, isShut } from '../board/ground.ts';
import { cellsOf } from '../figures/stats.ts';
import type { DungeonState } from '../state.ts';
import type { Ability, Template } from './ability.ts';

/** V6.20: for each row of the cone, how far it reaches to either side. */
const CONE = [0, 0, 0, 1, 1, 1, 2, 2];

function coneFrom(state: DungeonState, mouth: Cell, [dx, dy]: Direction): Cell[] {
  const outline = new Set<Cell>();
  for (const [row, halfWidth] of CONE.entries()) {
    for (let aside = -halfWidth; aside <= halfWidth; aside++) {
      outline.add(shift(mouth, dx * row + dy * aside, dy * row + dx * aside));
    }
  }
  const admits = (cell: Cell): boolean => outline.has(cell) && isExplored(state, cell);
  return Array.from(
    spread(mouth, admits, (edge) => isShut(state, edge)),
    ([cell]) => cell,
  );
}

export const breath: Ability = {
  templates({ state, owner }) {
    const base = cellsOf(state, owner);
    const templates: Template[] = [];
    for (const cell of base) {
      for (const direction of ORTHOGONALS) {
        const mouth = shift(cell, ...direction);
        if (base.includes(mouth) || !isExplored(state, mouth) || isShut(state, edgeBetween(cell, mouth)))
          continue;
        templates.push({ aim: mouth, cells: coneFrom(state, mouth, direction) });
      }
    }
    return templates;
  },
};
