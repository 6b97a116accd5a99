import { memo } from '../../core/memo.ts';
import { type Cell, cellsAround, distance, inReadingOrder } from '../../grid/cell.ts';
import { fieldOfView } from '../../grid/field-of-view.ts';
import type { Obstacles } from '../../grid/obstacles.ts';
import { type SightMap, traceLine } from '../../grid/sight.ts';
import type { DungeonState, Figure } from '../model/state.ts';
import { cellsOf, standingFigures } from '../rules/figures/stats.ts';
import { groundUnder, isCloaked } from './footing.ts';
import {
  areAdjacent,
  gapBetween,
  isExplored,
  isOpaque,
  isPit,
  isShut,
  isWalledUp,
  layoutIn,
  spreadFrom,
  terrainAt,
} from './ground.ts';
import { exploredFloor, wholeFloor } from './obstacles.ts';

export interface Line {
  from: Cell;
  to: Cell;
  range: number;
  /** The fraction of the way at which sight stops, or null if it is clear. */
  blockedAt: number | null;
}

/**
 * `pastFigures` is the sight of an attack, which figures do not block. `revealing` is that of `exploring`,
 * which unexplored spaces do not block (V3.1).
 */
export type Purpose = 'attack' | 'aimedAttack' | 'exploring' | 'revealing' | 'pastFigures';

/** Sight stops just past the next space. */
const ARMS_LENGTH = 1.5;

function isScreened(state: DungeonState, cell: Cell): boolean {
  const terrain = terrainAt(state, cell);
  return terrain === 'rubble' || terrain === 'tree' || terrain === 'mist' || isWalledUp(state, cell);
}

export const blocksSight = (state: DungeonState, cell: Cell): boolean =>
  !isExplored(state, cell) || isScreened(state, cell);

/** The cells that hold terrain, a boulder or a crushing wall. */
const coveredCells = (state: DungeonState): Cell[] => [
  ...layoutIn(state).terrain.keys(),
  ...state.terrain.map(({ cell }) => cell),
  ...state.rollers.flatMap(({ cells }) => cells),
];

const revealingMemo = memo<Obstacles>();

/** The unexplored cells that a line from here reaches, figures aside. */
export function unexploredInLine(state: DungeonState, eye: Cell): Cell[] {
  const obstacles = revealingMemo(state.setup, [state.doors, state.terrain, state.rollers], () => {
    const map = wholeFloor(state);
    for (const cell of coveredCells(state)) {
      if (isScreened(state, cell)) map.setSolid(cell, true);
    }
    return map;
  });
  return fieldOfView(obstacles, eye).filter((cell) => !isExplored(state, cell));
}

const SIGHT_MEMOS = { exploring: memo<Obstacles>(), fighting: memo<Obstacles>() };

/** All that blocks sight, but for figures. */
function sightObstacles(state: DungeonState, isExploring: boolean): Obstacles {
  const { setup, tiles, sealed, doors, terrain, rollers } = state;
  return SIGHT_MEMOS[isExploring ? 'exploring' : 'fighting'](
    setup,
    [tiles, sealed, doors, terrain, rollers],
    () => {
      const map = exploredFloor(state, !isExploring);
      for (const cell of coveredCells(state)) map.setSolid(cell, blocksSight(state, cell));
      return map;
    },
  );
}

/** What one figure can see, from wherever it might stand. */
export class Lookout {
  private readonly state: DungeonState;
  private readonly viewer: Figure;
  private readonly blockers = new Map<Cell, Figure>();
  private readonly map: SightMap;
  private readonly isExploring: boolean;
  private readonly isBlocked: (state: DungeonState, cell: Cell) => boolean;
  /** V4.5: an aimed attack may ignore one figure. */
  private readonly figuresIgnored: number;
  /** The figures that do not block the line being traced: its target, then those that are ignored. */
  private overlooked: (Figure | undefined)[] = [];

  constructor(state: DungeonState, viewer: Figure, purpose: Purpose) {
    this.state = state;
    this.viewer = viewer;
    this.figuresIgnored = purpose === 'aimedAttack' ? 1 : 0;
    this.isExploring = purpose === 'exploring' || purpose === 'revealing';
    this.isBlocked = purpose === 'revealing' ? isScreened : blocksSight;
    this.map = {
      blocksEdge: this.isExploring ? (edge) => isOpaque(state, edge) : (edge) => isShut(state, edge),
      blocksCell: (cell) => this.blocksCell(cell),
    };
    if (purpose === 'pastFigures' || (this.isExploring && !state.options.figuresBlockExploring)) return;
    for (const figure of standingFigures(state)) {
      // V6.15
      if (figure.id === viewer.id || isCloaked(state, figure)) continue;
      for (const cell of cellsOf(state, figure)) this.blockers.set(cell, figure);
    }
  }

  /** The shortest clear line from any cell of a base to any of the targets, or else the shortest blocked one. */
  bestLine(base: readonly Cell[], targets: readonly Cell[]): Line {
    const lines: Line[] = [];
    for (const from of base) {
      for (const to of targets) lines.push(this.line(base, from, to));
    }
    const isBlocked = (line: Line): number => Number(line.blockedAt !== null);
    return lines.reduce((best, line) =>
      (isBlocked(line) - isBlocked(best) || line.range - best.range) < 0 ? line : best,
    );
  }

  sees(base: readonly Cell[], target: Cell): boolean {
    return base.some((from) => this.line(base, from, target).blockedAt === null);
  }

  /** Every explored cell that it sees, in reading order. */
  allSeenFrom(base: readonly Cell[]): Cell[] {
    const { state } = this;
    const hasExceptions =
      this.figuresIgnored > 0 || base.some((cell) => this.isMisty(cell) || isPit(state, cell));
    const map = sightObstacles(state, this.isExploring).copy();
    for (const cell of hasExceptions ? [] : this.blockers.keys()) map.setSolid(cell, true);
    const lit = base.flatMap((eye) => fieldOfView(map, eye));
    // A large figure does not hide itself, and stairs show what no line reaches.
    const byStairs = [...layoutIn(state).stairs]
      .filter(([near]) => gapBetween(base, [near]) <= 1)
      .flatMap(([, far]) => cellsAround(far, 1));
    const sure = new Set(hasExceptions ? [] : lit.filter((cell) => !this.isMisty(cell)));
    return inReadingOrder(new Set([...lit, ...this.blockers.keys(), ...byStairs])).filter(
      (cell) => isExplored(state, cell) && (sure.has(cell) || this.sees(base, cell)),
    );
  }

  private line(base: readonly Cell[], from: Cell, to: Cell): Line {
    const range = distance(from, to);
    const byStairs = this.rangeByStairs(from, to);
    const blockedAt = this.stopOf(base, from, to, range);
    const stairsAreBetter = byStairs !== null && (blockedAt !== null || byStairs < range);
    return stairsAreBetter ? { from, to, range: byStairs, blockedAt: null } : { from, to, range, blockedAt };
  }

  private stopOf(base: readonly Cell[], from: Cell, to: Cell, range: number): number | null {
    if (range > 1 && (this.isMisty(from) || this.isOutOfPit(base, to))) return ARMS_LENGTH / range;
    this.overlooked = [this.blockers.get(to)];
    return traceLine(this.map, from, to) ?? (range > 1 && this.isMisty(to) ? (range - 0.5) / range : null);
  }

  private blocksCell(cell: Cell): boolean {
    if (this.isBlocked(this.state, cell)) return true;
    const figure = this.blockers.get(cell);
    if (!figure || this.overlooked.includes(figure)) return false;
    return this.overlooked.push(figure) > this.figuresIgnored + 1;
  }

  /** One sees into mist, and out of it, only from the next space. */
  private isMisty(cell: Cell): boolean {
    return terrainAt(this.state, cell) === 'mist' && isExplored(this.state, cell);
  }

  /** From inside a pit, one sees only that pit and the spaces next to oneself. */
  private isOutOfPit(base: readonly Cell[], target: Cell): boolean {
    const { state } = this;
    if (groundUnder(state, this.viewer, base) !== 'pit' || gapBetween(base, [target]) <= 1) return false;
    return ![...spreadFrom(state, base[0] ?? target, (cell) => isPit(state, cell))].some(
      ([cell]) => cell === target,
    );
  }

  /** On one end, one sees the other and its neighbours. Beside one end, one sees only the other. */
  private rangeByStairs(from: Cell, to: Cell): number | null {
    const { state } = this;
    const { stairs } = layoutIn(state);
    if (!stairs.has(from) && !stairs.has(to)) return null;
    if (stairs.get(from) === to) return 1;
    const isBeside = (end: Cell | undefined, cell: Cell): boolean =>
      end !== undefined && distance(end, cell) === 1 && areAdjacent(state, [end], [cell]);
    return isBeside(stairs.get(from), to) || isBeside(stairs.get(to), from) ? 2 : null;
  }
}
