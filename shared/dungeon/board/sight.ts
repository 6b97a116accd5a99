import { type Cell, distance } from '../../grid/cell.ts';
import type { Edge } from '../../grid/edge.ts';
import { spread } from '../../grid/paths.ts';
import { type SightMap, traceLine } from '../../grid/sight.ts';
import { hasTrait } from '../abilities/held.ts';
import { cellsOf, standingFigures } from '../figures/stats.ts';
import type { DungeonState, Figure } from '../state.ts';
import { areAdjacent, isExplored, isOpaque, isPit, isShut, layoutIn, terrainAt } from './ground.ts';

export interface Line {
  from: Cell;
  to: Cell;
  range: number;
  /** The fraction of the way at which sight stops, or null if it is clear. */
  blockedAt: number | null;
}

export type Purpose = 'attack' | 'aimedAttack' | 'exploring';

/** What one figure can see, from wherever it might stand. */
export class Lookout {
  private readonly state: DungeonState;
  private readonly blockers = new Map<Cell, Figure>();
  private readonly blocksEdge: (edge: Edge) => boolean;
  /** V4.5: an aimed attack may ignore one figure. */
  private readonly figuresIgnored: number;
  private readonly flies: boolean;

  constructor(state: DungeonState, viewer: Figure, purpose: Purpose) {
    this.state = state;
    this.blocksEdge =
      purpose === 'exploring' ? (edge) => isOpaque(state, edge) : (edge) => isShut(state, edge);
    this.figuresIgnored = purpose === 'aimedAttack' ? 1 : 0;
    this.flies = hasTrait(state, viewer, 'flies');
    if (purpose === 'exploring' && !state.options.figuresBlockExploring) return;
    for (const figure of standingFigures(state).filter(({ id }) => id !== viewer.id)) {
      for (const cell of cellsOf(state, figure)) this.blockers.set(cell, figure);
    }
  }

  /** The shortest clear line from any cell of a base to any of the targets, or else the shortest blocked one. */
  bestLine(base: readonly Cell[], targets: readonly Cell[]): Line {
    const lines = base.flatMap((from) => targets.map((to) => this.line(base, from, to)));
    const isBlocked = (line: Line): number => Number(line.blockedAt !== null);
    return lines.reduce((best, line) =>
      (isBlocked(line) - isBlocked(best) || line.range - best.range) < 0 ? line : best,
    );
  }

  sees(base: readonly Cell[], target: Cell): boolean {
    return base.some((from) => this.line(base, from, target).blockedAt === null);
  }

  private line(base: readonly Cell[], from: Cell, to: Cell): Line {
    const range = distance(from, to);
    const byStairs = this.rangeByStairs(from, to);
    const blockedAt = this.isOutOfPit(base, to) ? 1.5 / range : traceLine(this.mapTowards(to), from, to);
    const stairsAreBetter = byStairs !== null && (blockedAt !== null || byStairs < range);
    return stairsAreBetter ? { from, to, range: byStairs, blockedAt: null } : { from, to, range, blockedAt };
  }

  private mapTowards(target: Cell): SightMap {
    const { state } = this;
    const seen = this.blockers.get(target);
    const ignored: Figure[] = [];
    const blocksCell = (cell: Cell): boolean => {
      if (!isExplored(state, cell) || terrainAt(state, cell) === 'rubble') return true;
      const figure = this.blockers.get(cell);
      if (!figure || figure === seen || ignored.includes(figure)) return false;
      return ignored.push(figure) > this.figuresIgnored;
    };
    return { blocksCell, blocksEdge: this.blocksEdge };
  }

  /** From inside a pit, one sees only that pit and the spaces next to oneself. */
  private isOutOfPit(base: readonly Cell[], target: Cell): boolean {
    const { state } = this;
    if (this.flies || !base.every((cell) => isPit(state, cell))) return false;
    if (base.some((cell) => distance(cell, target) <= 1)) return false;
    const inPit = (cell: Cell): boolean => isExplored(state, cell) && isPit(state, cell);
    return ![...spread(base[0] ?? target, inPit, this.blocksEdge)].some(([cell]) => cell === target);
  }

  /** On one end, one sees the other and its neighbours. Beside one end, one sees only the other. */
  private rangeByStairs(from: Cell, to: Cell): number | null {
    const { state } = this;
    const { stairs } = layoutIn(state);
    if (stairs.get(from) === to) return 1;
    const isBeside = (end: Cell | undefined, cell: Cell): boolean =>
      end !== undefined && distance(end, cell) === 1 && areAdjacent(state, [end], [cell]);
    return isBeside(stairs.get(from), to) || isBeside(stairs.get(to), from) ? 2 : null;
  }
}
