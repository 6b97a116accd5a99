import { derived } from '../../core/memo.ts';
import { type Cell, cellsAround, distance, inReadingOrder } from '../../grid/cell.ts';
import { fieldOfView } from '../../grid/field-of-view.ts';
import { spread } from '../../grid/paths.ts';
import { canSee, type SightMap, traceLine } from '../../grid/sight.ts';
import { terrainRules } from '../model/terrain.ts';
import {
  areTouching,
  type Board,
  blocksSight,
  type Ground,
  gapBetween,
  isAfoot,
  isScreened,
  type Piece,
} from './board.ts';
import { isCloaked, terrainUnder } from './footing.ts';
import { type Occupancy, occupancyOf } from './occupancy.ts';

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

const bareSightOn = derived(
  (ground: Ground): SightMap => ({
    blocksCell: (cell) => blocksSight(ground, cell),
    blocksEdge: ground.isShut,
  }),
);

const isWall = (ground: Ground, cell: Cell): boolean => ground.isWalledUp(cell);
const isWallOrUnknown = (ground: Ground, cell: Cell): boolean =>
  !ground.isExplored(cell) || ground.isWalledUp(cell);

/** No wall, door or terrain lies between the two. */
export const isInLine = (ground: Ground, from: Cell, to: Cell): boolean =>
  canSee(bareSightOn(ground), from, to);

/** What one figure can see, from wherever it might stand. */
export class Lookout {
  private readonly ground: Ground;
  private readonly viewer: Pick<Piece, 'id' | 'traits'>;
  /** Null where figures do not block. */
  private readonly occupancy: Occupancy | null;
  private readonly map: SightMap;
  private readonly isExploring: boolean;
  private readonly isBlocked: (ground: Ground, cell: Cell) => boolean;
  /** V4.5: an aimed attack may ignore one figure. */
  private readonly figuresIgnored: number;
  /** The figures that do not block the line being traced: its target, then those that are ignored. */
  private overlooked: (Piece | undefined)[] = [];

  constructor(board: Board, viewer: Pick<Piece, 'id' | 'traits'>, purpose: Purpose) {
    const { ground } = board;
    this.ground = ground;
    this.viewer = viewer;
    this.figuresIgnored = purpose === 'aimedAttack' ? 1 : 0;
    this.isExploring = purpose === 'exploring' || purpose === 'revealing';
    this.isBlocked = purpose === 'revealing' ? isScreened : blocksSight;
    if (viewer.traits.seesThrough) this.isBlocked = purpose === 'revealing' ? isWall : isWallOrUnknown;
    this.map = {
      blocksEdge: this.isExploring ? ground.isOpaque : ground.isShut,
      blocksCell: (cell) => this.blocksCell(cell),
    };
    const seesPastFigures =
      viewer.traits.seesThrough ||
      purpose === 'pastFigures' ||
      (this.isExploring && !board.options.figuresBlockExploring);
    this.occupancy = seesPastFigures ? null : occupancyOf(board.pieces);
  }

  /** V6.15 */
  private readonly isBlocker = (piece: Piece): boolean =>
    piece.id !== this.viewer.id && isAfoot(piece) && !isCloaked(this.ground, piece);

  private blockerAt(cell: Cell): Piece | undefined {
    return this.occupancy?.find(cell, this.isBlocker);
  }

  /** The shortest clear line from any cell of a base to any of the targets, or else the shortest blocked one. */
  bestLine(base: readonly Cell[], targets: readonly Cell[]): Line {
    const isBlocked = (line: Line): number => Number(line.blockedAt !== null);
    let best: Line | undefined;
    for (const from of base) {
      for (const to of targets) {
        const line = this.line(base, from, to);
        if (!best || (isBlocked(line) - isBlocked(best) || line.range - best.range) < 0) best = line;
      }
    }
    if (!best) throw new Error('A line needs a cell at each end');
    return best;
  }

  sees(base: readonly Cell[], target: Cell): boolean {
    return base.some((from) => this.line(base, from, target).blockedAt === null);
  }

  /** Every explored cell that it sees, in reading order. */
  allSeenFrom(base: readonly Cell[]): Cell[] {
    const { ground } = this;
    if (this.viewer.traits.seesThrough) {
      const connected = Array.from(
        spread(base[0] ?? 0, ground.isExplored, this.map.blocksEdge),
        ([cell]) => cell,
      );
      const byStairs = [...ground.stairs.values()].flatMap((end) => cellsAround(end, 1));
      return inReadingOrder(new Set([...connected, ...byStairs])).filter(
        (cell) => ground.isExplored(cell) && this.sees(base, cell),
      );
    }
    const hasExceptions =
      this.figuresIgnored > 0 || base.some((cell) => this.isVeiled(cell) || this.isSunken(cell));
    const blocked = this.occupancy?.cells.filter((cell) => this.blockerAt(cell)) ?? [];
    const map = ground.screens(this.isExploring);
    const lit = map.whileSolid(hasExceptions ? [] : blocked, () =>
      base.flatMap((eye) => fieldOfView(map, eye)),
    );
    // A large figure does not hide itself, and stairs show what no line reaches.
    const byStairs = base
      .flatMap((cell) => cellsAround(cell, 1))
      .flatMap((near) => ground.stairs.get(near) ?? [])
      .flatMap((far) => cellsAround(far, 1));
    const sure = new Set(hasExceptions ? [] : lit.filter((cell) => !this.isVeiled(cell)));
    return inReadingOrder(new Set([...lit, ...blocked, ...byStairs])).filter(
      (cell) => ground.isExplored(cell) && (sure.has(cell) || this.sees(base, cell)),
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
    if (this.viewer.traits.seesThrough) return traceLine(this.map, from, to);
    if (range > 1 && (this.isVeiled(from) || this.isOutOfPit(base, to))) return ARMS_LENGTH / range;
    this.overlooked = [this.blockerAt(to)];
    return traceLine(this.map, from, to) ?? (range > 1 && this.isVeiled(to) ? (range - 0.5) / range : null);
  }

  private blocksCell(cell: Cell): boolean {
    if (this.isBlocked(this.ground, cell)) return true;
    const piece = this.blockerAt(cell);
    if (!piece || this.overlooked.includes(piece)) return false;
    return this.overlooked.push(piece) > this.figuresIgnored + 1;
  }

  /** One sees into mist, and out of it, only from the next space. */
  private isVeiled(cell: Cell): boolean {
    return terrainRules(this.ground.terrainAt(cell)).veils === true && this.ground.isExplored(cell);
  }

  private isSunken(cell: Cell): boolean {
    return terrainRules(this.ground.terrainAt(cell)).sunken !== undefined;
  }

  /** From inside a pit, one sees only that pit and the spaces next to oneself. */
  private isOutOfPit(base: readonly Cell[], target: Cell): boolean {
    const { ground } = this;
    const { sunken } = terrainRules(terrainUnder(ground, this.viewer.traits, base));
    if (!sunken || gapBetween(base, [target]) <= 1) return false;
    if (!this.isSunken(target)) return true;
    const isPit = (cell: Cell): boolean => ground.isExplored(cell) && this.isSunken(cell);
    return ![...spread(base[0] ?? target, isPit, ground.isShut)].some(([cell]) => cell === target);
  }

  /** On one end, one sees the other and its neighbours. Beside one end, one sees only the other. */
  private rangeByStairs(from: Cell, to: Cell): number | null {
    const { stairs } = this.ground;
    if (stairs.size === 0 || (!stairs.has(from) && !stairs.has(to))) return null;
    if (stairs.get(from) === to) return 1;
    const isBeside = (end: Cell | undefined, cell: Cell): boolean =>
      end !== undefined && distance(end, cell) === 1 && areTouching(this.ground, [end], [cell]);
    return isBeside(stairs.get(from), to) || isBeside(stairs.get(to), from) ? 2 : null;
  }
}
