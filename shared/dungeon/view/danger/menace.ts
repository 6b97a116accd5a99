import { derived } from '../../../core/memo.ts';
import { type Cell, distance } from '../../../grid/cell.ts';
import { cellsBeside } from '../../../grid/edge.ts';
import { aimAt, rangeOver, shelterOf } from '../../board/aim.ts';
import { type Board, gapBetween, type Piece } from '../../board/board.ts';
import { DOOR_COST, doorstepsOf } from '../../board/doorways.ts';
import type { Stand } from '../../board/move-graph.ts';
import { Mover } from '../../board/mover.ts';
import { trailsWithin } from '../../board/routes.ts';
import { Lookout } from '../../board/sight.ts';
import {
  type AreaShape,
  burst,
  canBurstOn,
  cellsUnder,
  JET_LENGTH,
  jetsFrom,
  leapsFrom,
} from '../../board/templates.ts';
import type { Traits } from '../../model/traits.ts';
import { groundSeenIn, type MapInView } from '../board.ts';
import type { ArmView, FigureView, MapView } from '../schema.ts';

const RESISTED_BY: Partial<Record<AreaShape, keyof Traits>> = {
  burst: 'resistsBursts',
  cone: 'resistsCones',
  bolt: 'resistsBolts',
};

type Sweep = 'cone' | 'bolt' | 'leap';

/** A place to attack from, on the board as it would be by then. */
interface Post {
  stand: Stand;
  /** The movement that it would have left. */
  left: number;
  mover: Mover;
  lookout: Lookout;
  /** The cells that its jets and leaps could cover, once they have been asked for. */
  swept: Partial<Record<Sweep, ReadonlySet<Cell>>>;
}

function postsOn(board: Board, piece: Piece, movement: number): Post[] {
  const mover = new Mover(board, piece);
  const lookout = new Lookout(board, piece, 'attack');
  return trailsWithin(mover, movement, ({ cost }) => cost).map(({ stand, cost }) => ({
    stand,
    left: movement - cost,
    mover,
    lookout,
    swept: {},
  }));
}

const mapsWithDoorOpen = new WeakMap<MapView['doors'][number], { of: MapView; map: MapView }>();

function withDoorOpen(map: MapView, door: MapView['doors'][number]): MapView {
  const known = mapsWithDoorOpen.get(door);
  if (known?.of === map) return known.map;
  const opened = { ...map, doors: map.doors.map((each) => (each === door ? { ...door, open: true } : each)) };
  mapsWithDoorOpen.set(door, { of: map, map: opened });
  return opened;
}

/** The posts that it reaches by opening one door between explored rooms. */
function postsPastDoors(view: MapInView, board: Board, figure: FigureView, near: readonly Post[]): Post[] {
  const { ground } = board;
  const mayOpen = ({ open, lock, barred, edges }: MapView['doors'][number]): boolean =>
    !open &&
    (!lock || (figure.rank === 'boss' && !barred)) &&
    edges.flatMap(cellsBeside).every(ground.isExplored);
  const furthest = near.reduce((most, { stand }) => Math.max(most, gapBetween(figure.cells, stand.cells)), 0);
  const isNear = ({ edges }: MapView['doors'][number]): boolean =>
    distance(figure.cells[0] ?? 0, (edges[0] ?? 0) >> 1) <=
    furthest + edges.length + 2 * figure.cells.length + 2;
  return view.map.doors
    .filter((door) => isNear(door) && !door.hidden && mayOpen(door))
    .flatMap((door) => {
      const doorsteps = doorstepsOf(ground, door.edges);
      return near
        .filter(({ stand, left }) => left >= DOOR_COST && stand.cells.some((cell) => doorsteps.has(cell)))
        .flatMap(({ stand: { cells, place }, left }) => {
          const opened = groundSeenIn({ outdoor: view.outdoor, map: withDoorOpen(view.map, door) });
          const there = { ...figure, cells, turned: place.turned === true };
          return postsOn({ ...board, ground: opened }, there, left - DOOR_COST);
        });
    });
}

/** Where one figure could go in a turn, and at what range it could attack from there. */
export class Menace {
  private readonly posts: Post[];
  private readonly rangesToCentres = new Map<Cell, number>();

  /** `board` holds the figures that may stand in its way. */
  constructor(
    view: MapInView,
    board: Board,
    private readonly figure: FigureView,
    movement: number,
  ) {
    const near = postsOn(board, figure, movement);
    this.posts = [...near, ...postsPastDoors(view, board, figure, near)];
  }

  /** Every cell on which it could end a move. */
  get reach(): Cell[] {
    return [...new Set(this.posts.flatMap(({ stand }) => stand.cells))];
  }

  /** The least range that a roll would have to reach to strike that figure, or null if no attack can be laid on it. */
  rangeTo(arm: ArmView, victim: Piece, longest: number): number | null {
    let least = this.plainRangeTo(arm, victim, longest);
    for (const { shape, size } of arm.areas) {
      const resistance = RESISTED_BY[shape];
      if (least === 0 || shape === 'ring' || (resistance && victim.traits[resistance])) continue;
      if (shape === 'burst') least = Math.min(least, this.burstRangeTo(arm, victim, size));
      else if (this.sweepsOver(arm, victim, shape)) least = 0;
    }
    return least === Infinity ? null : least;
  }

  private attackerAt({ cells }: Stand): Pick<Piece, 'id' | 'cells' | 'soaring' | 'inside' | 'traits'> {
    const { id, soaring, inside, traits } = this.figure;
    return { id, soaring, inside, traits, cells };
  }

  private plainRangeTo(arm: ArmView, victim: Piece, longest: number): number {
    let least = Infinity;
    for (const { stand, mover, lookout } of this.posts) {
      const { ground } = mover.board;
      const apart = gapBetween(stand.cells, victim.cells);
      const byStairs = ground.stairs.has(stand.place.cell) || ground.stairs.has(victim.cells[0] ?? 0);
      const isTooFar =
        apart > (arm.reach ?? longest) || rangeOver(apart, this.figure, arm, victim.soaring) >= least;
      if (apart === 0 || (isTooFar && !byStairs)) continue;
      const { range, obstacle } = aimAt(ground, lookout, this.attackerAt(stand), arm, victim);
      if (!obstacle) least = Math.min(least, range);
      if (least === 0) break;
    }
    return least;
  }

  private burstRangeTo(arm: ArmView, victim: Piece, radius: number): number {
    const [first] = this.posts;
    if (!first) return Infinity;
    const { ground } = first.mover.board;
    const spaces = victim.cells
      .flatMap((cell) => burst(ground, cell, radius))
      .filter((centre) => canBurstOn(ground, centre))
      .filter((centre) => !shelterOf(ground, this.figure, arm.type, victim, centre))
      .reduce((least, centre) => Math.min(least, this.spacesTo(centre)), Infinity);
    if (spaces === Infinity || spaces > (arm.reach ?? Infinity)) return Infinity;
    return rangeOver(spaces, this.figure, arm, victim.soaring);
  }

  private spacesTo(centre: Cell): number {
    let least = this.rangesToCentres.get(centre);
    if (least !== undefined) return least;
    least = Infinity;
    for (const { stand, lookout } of this.posts) {
      if (gapBetween(stand.cells, [centre]) >= least) continue;
      const { range, blockedAt } = lookout.bestLine(stand.cells, [centre]);
      if (blockedAt === null) least = Math.min(least, range);
    }
    this.rangesToCentres.set(centre, least);
    return least;
  }

  /** Jets and leaps need no range. */
  private sweepsOver(arm: ArmView, victim: Piece, shape: Sweep): boolean {
    return this.posts.some((post) => {
      const { stand, mover } = post;
      const apart = gapBetween(stand.cells, victim.cells);
      if (apart === 0 || (shape !== 'leap' && apart > JET_LENGTH)) return false;
      if (!victim.cells.some((cell) => this.cellsSwept(post, shape).has(cell))) return false;
      return !shelterOf(mover.board.ground, this.attackerAt(stand), arm.type, victim);
    });
  }

  private cellsSwept(post: Post, shape: Sweep): ReadonlySet<Cell> {
    const { mover, stand, left, swept } = post;
    swept[shape] ??=
      shape === 'leap'
        ? new Set(leapsFrom(mover, stand.place, left).flatMap(({ cells }) => cells))
        : jetCells(stand, shape);
    return swept[shape];
  }
}

/** A pack of like monsters shares its stands, and so the work. */
const jetsFromStand = derived((_stand: Stand): Post['swept'] => ({}));

function jetCells(stand: Stand, shape: 'cone' | 'bolt'): ReadonlySet<Cell> {
  const { ground } = stand.graph;
  const known = jetsFromStand(stand);
  known[shape] ??= new Set(jetsFrom(ground, stand.cells, shape).flatMap((jet) => cellsUnder(ground, jet)));
  return known[shape];
}
