import { type Cell, distance, xOf, yOf } from '../../grid/cell.ts';
import { canCross, type Edge } from '../../grid/edge.ts';
import { type Place, placeAt, type Size } from '../../grid/footprint.ts';
import type { Obstacles } from '../../grid/obstacles.ts';
import type { TrapKind } from '../model/scenario/vocabulary.ts';
import type { Options } from '../model/setup.ts';
import type { Hold } from '../model/state.ts';
import { blocksMovement, type Terrain, terrainRules } from '../model/terrain.ts';
import type { Traits } from '../model/traits.ts';
import type { Side } from '../model/vocabulary.ts';

/** A view gives a detected pit or cave-in to the heroes as `marker`. */
export type KnownTrap = TrapKind | 'marker';

/** The map as the heroes know it, without figures. It never changes, so what is worked out on it can be kept. */
export interface Ground {
  readonly outdoor: boolean;
  /** Each end of a staircase, and its other end. */
  readonly stairs: ReadonlyMap<Cell, Cell>;
  readonly isExplored: (cell: Cell) => boolean;
  readonly terrainAt: (cell: Cell) => Terrain | undefined;
  /** A boulder or a crushing wall stands there. */
  readonly isWalledUp: (cell: Cell) => boolean;
  readonly knownTrapAt: (cell: Cell) => KnownTrap | undefined;
  /** A wall or a closed door. */
  readonly isShut: (edge: Edge) => boolean;
  /** As `isShut`, except that one can look through a portcullis. */
  readonly isOpaque: (edge: Edge) => boolean;
  /** The id of a closed door that is known to be there. */
  readonly closedDoorAt: (edge: Edge) => number | undefined;
  /** What `blocksSight` and `isShut` say, or `isOpaque` when exploring, as one array for a field of view. Ask again for each use. */
  readonly screens: (isExploring: boolean) => Obstacles;
}

/** A figure in play. One at 0 life lies unconscious. */
export interface Piece {
  readonly id: string;
  readonly side: Side;
  readonly cells: readonly Cell[];
  readonly turned: boolean;
  readonly life: number;
  readonly escort: boolean;
  /** It only stands there to be broken. */
  readonly object?: true | undefined;
  /** It soars, and has not swooped down for an attack. */
  readonly soaring: boolean;
  /** The monster that has swallowed it. */
  readonly inside: string | null;
  readonly traits: Traits;
}

/** All that movement and sight depend on. A state gives one in rules/board.ts, and a view in view/board.ts. */
export interface Board {
  readonly ground: Ground;
  readonly pieces: readonly Piece[];
  readonly holds: readonly Readonly<Hold>[];
  readonly options: Pick<Options, 'solidFriends' | 'engagement' | 'figuresBlockExploring'>;
}

/** Standing, and not in a monster's belly. */
export const isAfoot = ({ life, inside }: Piece): boolean => life > 0 && inside === null;

export const placeOf = ({ cells, turned }: Piece): Place => placeAt(cells[0] ?? 0, turned);

export function sizeOfPiece({ cells, turned }: Piece): Size {
  const [first = 0, last = 0] = [cells[0], cells.at(-1)];
  const [width, height] = [xOf(last) - xOf(first) + 1, yOf(last) - yOf(first) + 1];
  return turned ? [height, width] : [width, height];
}

export const isBlocked = (ground: Ground, cell: Cell): boolean =>
  blocksMovement(ground.terrainAt(cell)) || ground.isWalledUp(cell);

/** A figure of one space could stand there. */
export const isWalkable = (ground: Ground, cell: Cell): boolean =>
  ground.isExplored(cell) && !isBlocked(ground, cell);

export const isScreened = (ground: Ground, cell: Cell): boolean =>
  terrainRules(ground.terrainAt(cell)).blocksSight === true || ground.isWalledUp(cell);

export const blocksSight = (ground: Ground, cell: Cell): boolean =>
  !ground.isExplored(cell) || isScreened(ground, cell);

/** Side by side with no wall between, or on the two ends of a staircase. */
export function areTouching(
  ground: Pick<Ground, 'stairs' | 'isShut'>,
  base: readonly Cell[],
  other: readonly Cell[],
): boolean {
  for (const a of base) {
    for (const b of other) {
      const touches =
        distance(a, b) === 1
          ? canCross(a, xOf(b) - xOf(a), yOf(b) - yOf(a), ground.isShut)
          : ground.stairs.get(a) === b;
      if (touches) return true;
    }
  }
  return false;
}

/** Spaces between two bases, as the crow flies. */
export function gapBetween(base: readonly Cell[], other: readonly Cell[]): number {
  let gap = Infinity;
  for (const a of base) {
    for (const b of other) gap = Math.min(gap, distance(a, b));
  }
  return gap;
}
