import { type Cell, DIRECTIONS, type Direction, shift } from '../../grid/cell.ts';
import { canCross } from '../../grid/edge.ts';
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
import { type Hooked, hasTrait, hooksOf } from '../abilities/held.ts';
import { enemiesOf, isHero, isStanding, sizeOf } from '../figures/stats.ts';
import type { DungeonState, Figure } from '../state.ts';
import { isExplored, isObstacle, isPit, isShut, layoutIn, trapAt } from './ground.ts';
import { fits, isFree, occupants } from './placement.ts';

const CLIMB_COST = 2;
const JUMP_COST_PER_SPACE = 3;
const LONGEST_JUMP = 5;

export interface Stride extends Link {
  gait: 'walk' | 'jump' | 'stairs';
  diagonal: boolean;
  /** It is known to cause wounds. */
  harmful: boolean;
}

/** How one figure may move over the board as it now stands. It knows nothing that the heroes do not. */
export class Mover {
  readonly size: Size;
  private readonly state: DungeonState;
  private readonly figure: Figure;
  private readonly flies: boolean;
  private readonly taken: Map<Cell, Figure>;
  private readonly hazards: Hooked<'harms'>[];

  constructor(state: DungeonState, figure: Figure) {
    this.state = state;
    this.figure = figure;
    this.size = sizeOf(state, figure);
    this.flies = hasTrait(state, figure, 'flies');
    this.taken = occupants(state, figure.id);
    this.hazards = hooksOf(state, enemiesOf(state, figure), 'harms');
  }

  canStop(place: Place): boolean {
    return isFree(this.state, this.size, place, this.taken);
  }

  isInPit(place: Place): boolean {
    return !this.flies && footprint(this.size, place).every((cell) => isPit(this.state, cell));
  }

  isOnKnownTrap(place: Place): boolean {
    return isHero(this.figure) && trapAt(this.state, place.cell)?.detected === true;
  }

  strideTo(from: Place, to: Place): Stride | undefined {
    return this.stridesFrom(from).find((stride) => placeKey(stride.to) === placeKey(to));
  }

  stridesFrom(from: Place): Stride[] {
    const strides: Stride[] = [];
    const climbing = this.isInPit(from);
    const add = (to: Place, gait: Stride['gait'], cost: number, diagonal: boolean): void => {
      if (!this.canPass(to)) return;
      const inPit = this.isInPit(to);
      const climbsOut = climbing && !inPit;
      if (climbsOut && !this.canStop(to)) return;
      const harmful = (inPit && !climbing) || this.isHazardous(to);
      strides.push({ to, gait, cost: climbsOut ? CLIMB_COST : cost, diagonal, harmful });
    };

    const otherEnd = isSmall(this.size) ? layoutIn(this.state).stairs.get(from.cell) : undefined;
    if (otherEnd !== undefined) add(placeAt(otherEnd), 'stairs', 1, false);
    for (const direction of DIRECTIONS) {
      const next = this.slide(from, direction);
      if (!next) continue;
      const diagonal = direction[0] !== 0 && direction[1] !== 0;
      add(next, 'walk', 1, diagonal);
      const jump = climbing ? null : this.jumpOver(next, direction);
      if (jump) add(jump.to, 'jump', jump.cost, diagonal);
    }
    for (const to of this.pivots(from)) add(to, 'walk', 1, false);
    return strides;
  }

  private isHazardous(place: Place): boolean {
    return this.hazards.some((hazard) => hazard.hook(hazard, footprint(this.size, place)) > 0);
  }

  private canPass(place: Place): boolean {
    if (!fits(this.state, this.size, place)) return false;
    if (this.flies) return true;
    return footprint(this.size, place).every((cell) => {
      const other = this.taken.get(cell);
      const isEnemy = other !== undefined && other.side !== this.figure.side && isStanding(other);
      return !isEnemy && !isObstacle(this.state, cell);
    });
  }

  /** An oblong base goes lengthways or diagonally, never straight sideways. */
  private slide(from: Place, [dx, dy]: Direction): Place | null {
    const { state } = this;
    const [width, height] = extentOf(this.size, from);
    if ((width > height && dx === 0) || (height > width && dy === 0)) return null;
    const isOpen = (cell: Cell): boolean =>
      isExplored(state, shift(cell, dx, dy)) && canCross(cell, dx, dy, (edge) => isShut(state, edge));
    return footprint(this.size, from).every(isOpen) ? placeAt(shift(from.cell, dx, dy), from.turned) : null;
  }

  private jumpOver(first: Place, direction: Direction): Link | null {
    let place: Place | null = first;
    for (let crossed = 0; place && crossed <= LONGEST_JUMP; crossed++) {
      if (!this.isInPit(place))
        return crossed > 0 ? { to: place, cost: crossed * JUMP_COST_PER_SPACE + 1 } : null;
      place = this.canPass(place) ? this.slide(place, direction) : null;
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
