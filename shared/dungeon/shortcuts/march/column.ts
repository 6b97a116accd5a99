import { once } from '../../../core/memo.ts';
import type { Cell } from '../../../grid/cell.ts';
import type { Stand, Stride } from '../../board/move-graph.ts';
import { Mover } from '../../board/mover.ts';
import { pathOf, type Trail, trailsWithin } from '../../board/routes.ts';
import { searchAreaOf } from '../../board/search-area.ts';
import type { Deed } from '../../model/commands.ts';
import type { March } from '../../model/shortcuts.ts';
import type { Action } from '../../model/vocabulary.ts';
import { boardSeenIn } from '../../view/board.ts';
import type { DungeonView, FigureView } from '../../view/schema.ts';
import { nearEnemies } from './enemies.ts';
import { isSafe } from './road-map.ts';
import { DOOR_COST, type Route, routeTo } from './route.ts';

/** Nobody ends a turn more than this much movement ahead of where the hindmost will. */
const LONGEST_LEAD = 4;
const CHEST_COST = 2;
/** The movement that is given up, rather than stop on a zone's edge and reveal it unasked. */
const LOOKOUT_TOLL = 1.5;

export interface Walker {
  figure: FigureView;
  mover: Mover;
  route: Route;
  /** The movement between it and the goal. */
  left: number;
  searches: 'traps' | 'passages' | null;
}

const leastOf = (trails: readonly Trail[], measure: (trail: Trail) => number): Trail | undefined =>
  trails.reduce<Trail | undefined>(
    (best, trail) => (best && measure(best) <= measure(trail) ? best : trail),
    undefined,
  );

/** An escort has no sheet, and declares no action. */
export const movementUnder = ({ sheets }: DungeonView, figure: FigureView, action: Action): number =>
  sheets.find(({ figureId }) => figureId === figure.id)?.moves[action].movement ?? figure.speed;

/** Those who march, as one view shows them, and the next deed of each. */
export class Column {
  /** The foremost first. */
  readonly walkers: Walker[];
  private readonly searched = once(() => new Set(this.view.map.searched.traps));

  constructor(
    private readonly view: DungeonView,
    private readonly march: March,
  ) {
    const { members, search, to } = march;
    this.walkers = view.figures
      .filter(({ id, life }) => life > 0 && members.some(({ figureId }) => figureId === id))
      .map((figure): Walker => {
        const mover = new Mover(boardSeenIn(view), figure);
        const route = routeTo(view, mover.graph, to);
        const searches = (['traps', 'passages'] as const).find((sought) => search?.[sought] === figure.id);
        return { figure, mover, route, left: route.leftFrom(mover.here), searches: searches ?? null };
      })
      .sort((a, b) => a.left - b.left);
  }

  /** Its turn is under way, and its action is settled. */
  hasBegun({ figure }: Walker): boolean {
    const { turn } = this.view;
    if (turn?.figureId !== figure.id) return false;
    return figure.escort ? turn.movement < figure.speed : !turn.declares;
  }

  /** The walk that it should make with what is left of this round, and the door or chest at its end. */
  walkOf(walker: Walker): Deed | undefined {
    const hindmost = Math.max(...this.walkers.map((each) => each.left - this.movementNow(each)));
    return this.walkWithin(walker, this.movementNow(walker), hindmost - LONGEST_LEAD);
  }

  /** Given a new turn, it could bring the march nearer its end. */
  hasWork(walker: Walker): boolean {
    const scouts = walker.searches === 'traps' && walker.left > 0 && this.isWorthSearching(walker);
    return scouts || this.walkWithin(walker, this.movementOfTurn(walker), -Infinity) !== undefined;
  }

  /** The order that ends a searcher's turn. */
  searchOf(walker: Walker): Deed | undefined {
    const hasOrder = !this.hasBegun(walker) || (this.view.turn?.orders ?? 0) > 0;
    if (!hasOrder || !this.isWorthSearching(walker)) return undefined;
    const order = walker.searches === 'traps' ? 'searchTraps' : 'searchPassages';
    return this.declared(walker, { type: 'order', order }, 'ready');
  }

  private isWorthSearching({ searches, figure, mover }: Walker): boolean {
    if (!searches) return false;
    const covered = new Set(this.view.map.searched[searches]);
    return searchAreaOf(mover.board, figure).some((cell) => !covered.has(cell));
  }

  private movementOfTurn({ figure, searches }: Walker): number {
    const actions: Action[] = searches ? ['ready'] : ['advance', 'run'];
    return Math.max(...actions.map((action) => movementUnder(this.view, figure, action)));
  }

  private movementNow(walker: Walker): number {
    const { done, tokens } = walker.figure;
    const isActive = this.view.turn?.figureId === walker.figure.id;
    // A web may be shed as the turn starts, so it counts only from then on.
    if (done || (isActive && tokens.some(({ kind }) => kind === 'web'))) return 0;
    return this.hasBegun(walker) ? (this.view.turn?.movement ?? 0) : this.movementOfTurn(walker);
  }

  private walkWithin(walker: Walker, movement: number, nearest: number): Deed | undefined {
    const { route, figure } = walker;
    const left = ({ stand }: Trail): number => route.leftFrom(stand);
    const limit = Math.max(nearest, this.scoutAhead(walker)?.left ?? 0);
    const trails = this.trailsOf(walker, movement).filter(
      (trail) => left(trail) >= Math.min(limit, walker.left),
    );
    const furthest = Math.min(...trails.map(left));
    const mayWork = !figure.escort && limit <= furthest;
    const work = trails.filter(
      (trail) => mayWork && left(trail) <= furthest + 1 && this.workAt(walker, trail, movement),
    );
    const worked = leastOf(work, ({ cost }) => cost);
    const deed = worked && this.workAt(walker, worked, movement);
    if (deed) return deed;

    const nearer = trails.filter((trail) => left(trail) < walker.left);
    const best = leastOf(nearer, (trail) => left(trail) + this.tollAt(trail.stand) + trail.cost / 100);
    if (!best) return undefined;
    // After treasure, what is left of a run serves the next march. Otherwise Advance keeps an attack in hand.
    const keepsAttack =
      best.cost <= movementUnder(this.view, figure, 'advance') && this.march.errand !== 'treasure';
    return this.declared(walker, { type: 'move', path: pathOf(best) }, keepsAttack ? 'advance' : 'run');
  }

  /** The door that bars the way at the end of a trail, or the chest that is the goal. */
  private workAt(walker: Walker, trail: Trail, movement: number): Deed | undefined {
    const { stand, cost } = trail;
    const walk = trail.from && { path: pathOf(trail) };
    const door = walker.route.doorAt(stand);
    if (door !== undefined && cost + DOOR_COST <= movement) {
      const keepsAttack =
        walker.route.leftFrom(stand) === 0 &&
        cost + DOOR_COST <= movementUnder(this.view, walker.figure, 'advance');
      return this.declared(
        walker,
        { type: 'door', door, open: true, ...walk },
        keepsAttack ? 'advance' : 'run',
      );
    }
    const { to } = this.march;
    const isOnChest =
      stand.place.cell === to &&
      this.view.map.treasure.some(({ cell, kind }) => cell === to && kind === 'chest');
    return isOnChest && cost + CHEST_COST <= movement
      ? this.declared(walker, { type: 'chest', ...walk }, 'run')
      : undefined;
  }

  private declared(walker: Walker, deed: Deed, action: Action): Deed {
    if (walker.figure.escort || this.hasBegun(walker)) return deed;
    if (walker.searches) return { ...deed, declare: 'ready' };
    const gainsByRunning = this.movementOfTurn(walker) > movementUnder(this.view, walker.figure, 'advance');
    return { ...deed, declare: gainsByRunning ? action : 'advance' };
  }

  /** Nobody passes the one who searches for traps. */
  private scoutAhead(walker: Walker): Walker | undefined {
    return this.walkers.find((other) => other !== walker && other.searches === 'traps');
  }

  private tollAt({ place }: Stand): number {
    const { lookouts } = this.view.map;
    const isWanted = this.march.errand === 'unknown' || place.cell === this.march.to;
    return !isWanted && lookouts.includes(place.cell) ? LOOKOUT_TOLL : 0;
  }

  /** Over safe ground, and no further than the first space that is near an enemy. It never stops in a roller's way. */
  private trailsOf(walker: Walker, movement: number): Trail[] {
    const mayEnter = this.groundOpenTo(walker);
    const weigh = ({ to, cost, diagonal }: Stride): number =>
      mayEnter(to) ? cost + Number(diagonal) / 100 : Infinity;
    const isNear = nearEnemies(this.view);
    const passesEnemy = ({ from }: Trail): boolean =>
      from !== null && (isNear(from.stand.place.cell) || passesEnemy(from));
    const tracks = this.view.map.rollers.flatMap(({ moving, track }) => (moving ? track : []));
    return trailsWithin(walker.mover, movement, weigh).filter(
      (trail) => !trail.from || !(passesEnemy(trail) || tracks.includes(trail.stand.place.cell)),
    );
  }

  /** A party that searches keeps to searched ground, but for a step that no search could cover, such as down a stair. */
  private groundOpenTo({ mover, route, figure, searches }: Walker): (stand: Stand) => boolean {
    const { search } = this.march;
    if (!search) return isSafe;
    const seen = once((): Cell[] => searchAreaOf(mover.board, figure));
    const isBlindStep = (stand: Stand): boolean =>
      mover.stridesFrom(mover.here).some(({ to }) => to === stand) && !seen().includes(stand.place.cell);
    return (stand) =>
      isSafe(stand) &&
      (this.searched().has(stand.place.cell) ||
        route.leftFrom(stand) >= search.frontier ||
        (searches === 'traps' && isBlindStep(stand)));
  }
}
