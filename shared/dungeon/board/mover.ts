import { type Cell, DIRECTIONS, type Direction, shift, xOf, yOf } from '../../grid/cell.ts';
import { canCross, type Edge } from '../../grid/edge.ts';
import {
  extentOf,
  footprint,
  isOblong,
  isSmall,
  type Place,
  placeAt,
  placeKey,
  type Size,
} from '../../grid/footprint.ts';
import type { Link } from '../../grid/paths.ts';
import { isCollapsing } from '../model/scenario/vocabulary.ts';
import type { DungeonState, Figure } from '../model/state.ts';
import type { Terrain } from '../model/terrain.ts';
import { hasTrait } from '../rules/abilities/held.ts';
import { type Aura, aurasAgainst, auraWounds } from '../rules/figures/auras.ts';
import { holdsOn, readyToGrab } from '../rules/figures/holds.ts';
import { cellsOf, isHero, isStanding, sizeOf } from '../rules/figures/stats.ts';
import { groundUnder, liveTrapsUnder, soars } from './footing.ts';
import { areAdjacent, isExplored, isObstacle, isShut, isWalledUp, layoutIn, trapAt } from './ground.ts';
import { fits, isFree, occupants } from './placement.ts';

const CLIMB_COST = 2;
const SLOW_GROUND_COST = 2;
const JUMP_COST_PER_SPACE = 3;
const LONGEST_JUMP = 5;
const JUMPABLE: readonly (Terrain | undefined)[] = ['pit', 'lava', 'ice'];

export interface Stride extends Link {
  gait: 'walk' | 'jump' | 'stairs';
  diagonal: boolean;
  /** It is known to cause wounds, or to risk the rest of the turn. */
  harmful: boolean;
}

/** What one place is to the figure that moves. */
interface Spot {
  passable: boolean;
  /** The terrain that acts on it there. */
  ground: Terrain | undefined;
  harmful: boolean;
}

/** How one figure may move over the board as it now stands. It knows nothing that the heroes do not. */
export class Mover {
  readonly size: Size;
  private readonly state: DungeonState;
  private readonly figure: Figure;
  private readonly flies: boolean;
  private readonly isHeld: boolean;
  private readonly taken: Map<Cell, Figure>;
  private readonly hazards: Aura[];
  private readonly grapplers: Figure[];
  private readonly spots = new Map<number, Spot>();
  private readonly blocksEdge: (edge: Edge) => boolean;

  constructor(state: DungeonState, figure: Figure) {
    this.state = state;
    this.figure = figure;
    this.size = sizeOf(state, figure);
    this.flies = hasTrait(state, figure, 'flies');
    this.isHeld = holdsOn(state, figure).length > 0;
    this.taken = occupants(state, figure.id);
    this.hazards = aurasAgainst(state, figure);
    this.grapplers = readyToGrab(state, figure);
    this.blocksEdge = (edge) => isShut(state, edge);
  }

  canStop(place: Place): boolean {
    return isFree(this.state, this.size, place, this.taken);
  }

  /** A known pit or cave-in, which harms only a hero who stops on it (V5.3). */
  isOnKnownTrap(place: Place): boolean {
    const trap = isHero(this.figure) ? trapAt(this.state, place.cell) : undefined;
    return trap?.detected === true && isCollapsing(trap.kind);
  }

  /** An enemy would take hold of it there (V6.12). */
  isCaughtAt(place: Place): boolean {
    const isBeside = (enemy: Figure): boolean =>
      areAdjacent(this.state, cellsOf(this.state, enemy), footprint(this.size, place));
    return this.grapplers.some(isBeside) && this.canStop(place);
  }

  strideTo(from: Place, to: Place): Stride | undefined {
    const heading: Direction = [
      Math.sign(xOf(to.cell) - xOf(from.cell)),
      Math.sign(yOf(to.cell) - yOf(from.cell)),
    ];
    const directions = to.cell === from.cell ? [] : [heading];
    return this.stridesFrom(from, directions).find((stride) => placeKey(stride.to) === placeKey(to));
  }

  stridesFrom(from: Place, directions: readonly Direction[] = DIRECTIONS): Stride[] {
    const strides: Stride[] = [];
    if (this.isHeld) return strides;
    const climbing = this.spotAt(from).ground === 'pit';
    const add = (to: Place, gait: Stride['gait'], jumpCost: number, diagonal: boolean): void => {
      const { passable, ground, harmful } = this.spotAt(to);
      const climbsOut = climbing && ground !== 'pit';
      if (!passable || (climbsOut && !this.canStop(to))) return;
      const entry = ground === 'mud' || ground === 'tree' ? SLOW_GROUND_COST : 1;
      const cost = climbsOut ? CLIMB_COST : entry + jumpCost;
      strides.push({ to, gait, cost, diagonal, harmful: harmful || (ground === 'pit' && !climbing) });
    };

    const otherEnd = isSmall(this.size) ? layoutIn(this.state).stairs.get(from.cell) : undefined;
    if (otherEnd !== undefined) add(placeAt(otherEnd), 'stairs', 0, false);
    for (const direction of directions) {
      const next = this.slide(from, direction);
      if (!next) continue;
      const diagonal = direction[0] !== 0 && direction[1] !== 0;
      add(next, 'walk', 0, diagonal);
      const jump = climbing ? null : this.jumpOver(next, direction);
      if (jump) add(jump.to, 'jump', jump.cost, diagonal);
    }
    for (const to of this.pivots(from)) add(to, 'walk', 0, false);
    return strides;
  }

  private spotAt(place: Place): Spot {
    const known = this.spots.get(placeKey(place));
    if (known) return known;
    const { state, figure } = this;
    const cells = footprint(this.size, place);
    const ground = groundUnder(state, figure, cells);
    const spot = {
      passable: fits(state, this.size, place) && cells.every((cell) => this.admits(cell)),
      ground,
      harmful:
        ground === 'lava' ||
        ground === 'ice' ||
        (!this.flies && liveTrapsUnder(state, cells).some(({ detected }) => detected)) ||
        this.hazards.some((hazard) => auraWounds(this.state, hazard, cells) > 0),
    };
    this.spots.set(placeKey(place), spot);
    return spot;
  }

  private admits(cell: Cell): boolean {
    const { state } = this;
    if (this.flies) return !isWalledUp(state, cell);
    if (isObstacle(state, cell)) return false;
    const other = this.taken.get(cell);
    // V1.7, V6.14
    if (!other || !isStanding(other) || soars(state, other)) return true;
    return other.side === this.figure.side && !state.options.solidFriends;
  }

  /** An oblong base goes lengthways or diagonally, never straight sideways. */
  private slide(from: Place, [dx, dy]: Direction): Place | null {
    const [width, height] = extentOf(this.size, from);
    if ((width > height && dx === 0) || (height > width && dy === 0)) return null;
    const isOpen = (cell: Cell): boolean =>
      isExplored(this.state, shift(cell, dx, dy)) && canCross(cell, dx, dy, this.blocksEdge);
    const slides = isSmall(this.size) ? isOpen(from.cell) : footprint(this.size, from).every(isOpen);
    return slides ? placeAt(shift(from.cell, dx, dy), from.turned) : null;
  }

  /** The cost is that of the spaces crossed, without the one landed on. */
  private jumpOver(first: Place, direction: Direction): Link | null {
    let place: Place | null = first;
    for (let crossed = 0; place && crossed <= LONGEST_JUMP; crossed++) {
      const { ground, passable } = this.spotAt(place);
      if (!JUMPABLE.includes(ground))
        return crossed > 0 ? { to: place, cost: crossed * JUMP_COST_PER_SPACE } : null;
      place = passable ? this.slide(place, direction) : null;
    }
    return null;
  }

  /** An oblong base turns by keeping one end where it is, and swinging the rest to either side. */
  private pivots(from: Place): Place[] {
    if (!isOblong(this.size)) return [];
    const [width, height] = extentOf(this.size, from);
    const overhang = Math.abs(width - height);
    return [0, overhang].flatMap((along) =>
      [0, -overhang].map((across) =>
        placeAt(
          width > height ? shift(from.cell, along, across) : shift(from.cell, across, along),
          !from.turned,
        ),
      ),
    );
  }
}
