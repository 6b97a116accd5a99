import { memo, once } from '../../core/memo.ts';
import type { Cell } from '../../grid/cell.ts';
import { fieldOfView } from '../../grid/field-of-view.ts';
import type { Obstacles } from '../../grid/obstacles.ts';
import type { DungeonState } from '../model/state.ts';
import { blocksSight, type Ground, isScreened } from './board.ts';
import {
  doorState,
  isExplored,
  isOpaque,
  isOutdoors,
  isShut,
  isWalledUp,
  layoutIn,
  terrainAt,
  trapAt,
} from './ground.ts';
import { exploredFloor, wholeFloor } from './obstacles.ts';

/** The cells that hold terrain, a boulder or a crushing wall. */
const coveredCells = (state: DungeonState): Cell[] => [
  ...layoutIn(state).terrain.keys(),
  ...state.terrain.map(({ cell }) => cell),
  ...state.rollers.flatMap(({ cells }) => cells),
];

function groundIn(state: DungeonState): Ground {
  const layout = layoutIn(state);
  const screens = (isExploring: boolean): Obstacles => {
    const map = exploredFloor(state, !isExploring);
    for (const cell of coveredCells(state)) map.setSolid(cell, blocksSight(ground, cell));
    return map;
  };
  const [exploring, fighting] = [once(() => screens(true)), once(() => screens(false))];
  const ground: Ground = {
    outdoor: isOutdoors(state),
    stairs: layout.stairs,
    isExplored: (cell) => isExplored(state, cell),
    terrainAt: (cell) => terrainAt(state, cell),
    isWalledUp: (cell) => isWalledUp(state, cell),
    knownTrapAt(cell) {
      const trap = trapAt(state, cell);
      return trap?.detected ? trap.kind : undefined;
    },
    isShut: (edge) => isShut(state, edge),
    isOpaque: (edge) => isOpaque(state, edge),
    closedDoorAt(edge) {
      const door = layout.doorAt(edge);
      return door && doorState(state, door).found && isShut(state, edge) ? door.edges[0] : undefined;
    },
    screens: (isExploring) => (isExploring ? exploring() : fighting()),
  };
  return ground;
}

const groundMemo = memo<Ground>();

export function groundOf(state: DungeonState): Ground {
  const { setup, tiles, sealed, doors, terrain, rollers, traps } = state;
  // A step goes on changing its state, so the ground keeps a copy.
  return groundMemo(setup, [tiles, sealed, doors, terrain, rollers, traps], () => groundIn({ ...state }));
}

const revealingMemo = memo<Obstacles>();

/** The unexplored cells that a line from here reaches, figures aside. */
export function unexploredInLine(state: DungeonState, eye: Cell, seesThrough = false): Cell[] {
  if (seesThrough) return fieldOfView(wholeFloor(state), eye).filter((cell) => !isExplored(state, cell));
  const obstacles = revealingMemo(state.setup, [state.doors, state.terrain, state.rollers], () => {
    const map = wholeFloor(state);
    const ground = groundOf(state);
    for (const cell of coveredCells(state)) {
      if (isScreened(ground, cell)) map.setSolid(cell, true);
    }
    return map;
  });
  return fieldOfView(obstacles, eye).filter((cell) => !isExplored(state, cell));
}
