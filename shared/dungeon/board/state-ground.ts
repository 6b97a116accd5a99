import { derived, derivedFromLatest, Recent } from '../../core/memo.ts';
import type { Cell } from '../../grid/cell.ts';
import { fieldOfView } from '../../grid/field-of-view.ts';
import type { DungeonState } from '../model/state.ts';
import type { Ground } from './board.ts';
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
import { OBSTACLES } from './obstacles.ts';

function groundIn(state: DungeonState): Ground {
  const layout = layoutIn(state);
  return {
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
    screens: (isExploring) => (isExploring ? OBSTACLES.exploring(state) : OBSTACLES.fighting(state)),
  };
}

const latestIn = derived(
  (_setup: DungeonState['setup']): { known?: { state: DungeonState; ground: Ground } } => ({}),
);

const isLaidAlike = (one: DungeonState, other: DungeonState): boolean =>
  one.tiles === other.tiles &&
  one.sealed === other.sealed &&
  one.doors === other.doors &&
  one.terrain === other.terrain &&
  one.rollers === other.rollers &&
  one.traps === other.traps;

export function groundOf(state: DungeonState): Ground {
  const latest = latestIn(state.setup);
  if (!latest.known || !isLaidAlike(latest.known.state, state)) {
    // A step goes on changing its state, so the ground keeps a copy.
    const copy = { ...state };
    latest.known = { state: copy, ground: groundIn(copy) };
  }
  return latest.known.ground;
}

/** As many places as a party stands on, and a few that it has just left. */
const EYES_KEPT = 32;
const linesOn = derivedFromLatest((_ground: Ground) => new Recent<number, Cell[]>(EYES_KEPT));

/** The unexplored cells that a line from here reaches, figures aside. */
export function unexploredInLine(state: DungeonState, eye: Cell, seesThrough = false): readonly Cell[] {
  return linesOn(groundOf(state)).get(eye * 2 + Number(seesThrough), () => {
    const obstacles = seesThrough ? OBSTACLES.seeingThrough(state) : OBSTACLES.revealing(state);
    return fieldOfView(obstacles, eye).filter((cell) => !isExplored(state, cell));
  });
}
