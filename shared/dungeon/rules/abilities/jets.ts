import { type Cell, type Direction, ORTHOGONALS, shift } from '../../../grid/cell.ts';
import { edgeBetween } from '../../../grid/edge.ts';
import { isExplored, isShut, isWalledUp, spreadFrom } from '../../board/ground.ts';
import { cellsOf, enemiesOf } from '../figures/stats.ts';
import type { Ability, Holder } from './ability.ts';

/** For each row of a template, the first and the last lane that it covers. Lane 0 lies straight ahead. */
type Shape = readonly (readonly [first: number, last: number])[];

/** V6.20 */
const CONE: Shape = [
  [0, 0],
  [0, 0],
  [0, 0],
  [-1, 1],
  [-1, 1],
  [-1, 1],
  [-2, 2],
  [-2, 2],
];
const BOLT_LENGTH = 8;
const boltShape = (side: number): Shape =>
  Array.from({ length: BOLT_LENGTH }, () => [Math.min(0, side), Math.max(0, side)]);

interface Placement {
  aim: Cell;
  mouth: Cell;
  direction: Direction;
  shape: Shape;
}

const along = (mouth: Cell, [dx, dy]: Direction, row: number, lane: number): Cell =>
  shift(mouth, dx * row + dy * lane, dy * row + dx * lane);

/** Each open cell that shares a side with the owner's base. */
function mouthsOf({ state, owner }: Holder): Pick<Placement, 'mouth' | 'direction'>[] {
  const base = cellsOf(state, owner);
  return base.flatMap((cell) =>
    ORTHOGONALS.map((direction) => ({ mouth: shift(cell, ...direction), direction })).filter(
      ({ mouth }) =>
        !base.includes(mouth) &&
        isExplored(state, mouth) &&
        !isWalledUp(state, mouth) &&
        !isShut(state, edgeBetween(cell, mouth)),
    ),
  );
}

function outlineOf({ mouth, direction, shape }: Placement): Cell[] {
  const cells: Cell[] = [];
  for (const [row, [first, last]] of shape.entries()) {
    for (let lane = first; lane <= last; lane++) cells.push(along(mouth, direction, row, lane));
  }
  return cells;
}

/** A template set against the attacker. It flows round obstacles, and walls stop it. */
function jet(placementsOf: (holder: Holder) => Placement[]): Ability {
  return {
    area: {
      aims(holder) {
        const enemyCells = enemiesOf(holder.state, holder.owner).flatMap((enemy) =>
          cellsOf(holder.state, enemy),
        );
        return placementsOf(holder)
          .filter((placement) => outlineOf(placement).some((cell) => enemyCells.includes(cell)))
          .map(({ aim }) => aim);
      },
      templateAt(holder, aim) {
        const placement = placementsOf(holder).find((each) => each.aim === aim);
        if (!placement) return null;
        const outline = new Set(outlineOf(placement));
        const admits = (cell: Cell): boolean => outline.has(cell) && !isWalledUp(holder.state, cell);
        return { cells: Array.from(spreadFrom(holder.state, placement.mouth, admits), ([cell]) => cell) };
      },
    },
  };
}

export const breath: Ability = jet((holder) =>
  mouthsOf(holder).map((opening) => ({ ...opening, aim: opening.mouth, shape: CONE })),
);

/** It is aimed by the second cell of its outer lane, which no other placement shares. */
export const bolt: Ability = jet((holder) =>
  mouthsOf(holder).flatMap((opening) =>
    [-1, 1].map((side) => ({
      ...opening,
      aim: along(opening.mouth, opening.direction, 1, side),
      shape: boltShape(side),
    })),
  ),
);
