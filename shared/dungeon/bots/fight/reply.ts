import { Recent } from '../../../core/memo.ts';
import { type Cell, distance } from '../../../grid/cell.ts';
import { rangeOver } from '../../board/aim.ts';
import { areTouching } from '../../board/board.ts';
import { DOOR_COST } from '../../board/doorways.ts';
import { isCloaked } from '../../board/footing.ts';
import type { MoveGraph, Stand } from '../../board/move-graph.ts';
import { isInLine } from '../../board/sight.ts';
import type { DungeonView, FigureView } from '../../view/schema.ts';
import { roadsOf } from '../chart/roads.ts';
import { cellOf, gap, sheetOf, tokensOn } from '../figures.ts';
import { perObject } from '../memo.ts';
import { canWalk } from '../turn.ts';
import { armsOf } from './arms.ts';
import { woundsAgainst } from './forecast.ts';

/** The best weapons carry about this far. */
const LONGEST_SHOT = 14;
const COVERS_KEPT = 32;

/** What a hero could get sight of after a walk of so many steps. Figures are left out, since they will have moved. */
class Cover {
  private readonly posts: Cell[];
  private readonly ranges = new Map<Cell, number>();

  constructor(
    private readonly graph: MoveGraph,
    from: Cell,
    steps: number,
  ) {
    const costs = new Map<Stand, number>([[graph.standAt({ cell: from }), 0]]);
    for (let spent = 0; spent < steps; spent++) {
      for (const [stand, cost] of costs) {
        for (const stride of cost === spent ? graph.stridesFrom(stand) : []) {
          const total = cost + stride.cost + (stride.door === undefined ? 0 : DOOR_COST);
          if (total <= steps && total < (costs.get(stride.to) ?? Infinity)) costs.set(stride.to, total);
        }
      }
    }
    this.posts = Array.from(costs.keys(), ({ place }) => place.cell).reverse();
  }

  /** The shortest clear line to that cell, or Infinity. */
  rangeTo(cell: Cell): number {
    const known = this.ranges.get(cell);
    if (known !== undefined) return known;
    let shortest = Infinity;
    for (const post of this.posts) {
      const range = Math.max(1, distance(post, cell));
      if (range < shortest && range <= LONGEST_SHOT && isInLine(this.graph.ground, post, cell))
        shortest = range;
    }
    this.ranges.set(cell, shortest);
    return shortest;
  }
}

const coversOn = perObject((_graph: MoveGraph) => new Recent<string, Cover>(COVERS_KEPT));

const coverOf = (graph: MoveGraph, from: Cell, steps: number): Cover =>
  coversOn(graph).get(`${from}:${steps}`, () => new Cover(graph, from, steps));

/** The mean wounds that a hero could deal to one monster, if that stood on some cells. */
export interface Reply {
  /** In the hero's next turn. */
  inTurn(cells: readonly Cell[]): number;
  /** Sooner still, from a Guard order. */
  onGuard(cells: readonly Cell[]): number;
}

export function replyOf(view: DungeonView, hero: FigureView, monster: FigureView): Reply {
  const graph = roadsOf(view, hero);
  const isStunned = tokensOn(hero, 'stun') > 0;
  // V1.2: fatigue buys one step, even in a Battle.
  const step = canWalk(hero) && (sheetOf(view, hero)?.fatigue ?? 0) > 0 ? 1 : 0;
  const stride = step + (canWalk(hero) && !isStunned ? hero.speed : 0);
  const aura = monster.traits.resistsScorching ? 0 : (hero.traits.scorches ?? 0);
  const isHidden = isCloaked(graph.ground, monster) && !hero.traits.seesThrough;

  const byRange: number[] = [];
  const woundsOver = (spaces: number): number => {
    const [arm] = armsOf(view, hero);
    if (!arm || spaces > (isHidden ? 1 : (arm.reach ?? LONGEST_SHOT))) return 0;
    const isOutOfReach = monster.soaring || (monster.traits.ghostly && (arm.reach ?? 1) === 1);
    if (arm.type === 'melee' && isOutOfReach) return 0;
    byRange[spaces] ??= woundsAgainst(view, hero, monster, rangeOver(spaces, hero, arm, monster.soaring));
    return byRange[spaces];
  };
  let covers: [advancing: Cover, standing: Cover] | undefined;
  const woundsFrom = (cover: Cover, cells: readonly Cell[]): number => {
    const spaces = cells.reduce((least, cell) => Math.min(least, cover.rangeTo(cell)), Infinity);
    return spaces === Infinity ? 0 : woundsOver(spaces);
  };
  const inTurn = (cells: readonly Cell[]): number => {
    if (gap(cells, hero.cells) > stride + LONGEST_SHOT) return 0;
    covers ??= [coverOf(graph, cellOf(hero), stride), coverOf(graph, cellOf(hero), step)];
    const advancing = woundsFrom(covers[0], cells);
    if (advancing === 0) return 0;
    const burns = aura > 0 && areTouching(graph.ground, cells, hero.cells) ? aura : 0;
    return Math.max(advancing, isStunned ? 0 : 2 * woundsFrom(covers[1], cells)) + burns;
  };
  const post = hero.order === 'guard' ? coverOf(graph, cellOf(hero), 0) : undefined;
  return { inTurn, onGuard: (cells) => (post ? woundsFrom(post, cells) : 0) };
}
