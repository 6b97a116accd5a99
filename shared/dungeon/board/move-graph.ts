import { derived } from '../../core/memo.ts';
import { type Cell, DIRECTIONS, type Direction, distance, shift, xOf, yOf } from '../../grid/cell.ts';
import { canCross, type Edge, edgesOf } from '../../grid/edge.ts';
import {
  extentOf,
  footprint,
  innerEdges,
  isOblong,
  isSmall,
  type Place,
  placeAt,
  placeKey,
  type Size,
} from '../../grid/footprint.ts';
import { type TerrainRules, terrainRules } from '../model/terrain.ts';
import { TRAIT_IDS, TRAITS, type Traits } from '../model/traits.ts';
import { type Ground, isBlocked } from './board.ts';
import { fitsOn, LIVE_TRAP_HARM, terrainUnder } from './footing.ts';

const JUMP_COST_PER_SPACE = 3;
const LONGEST_JUMP = 5;
/** In wounds, about what a burn token goes on to deal, and what the risk of a lost turn is worth. */
const BURN_HARM = 2;
const SLIP_HARM = 0.4;
const NOTHING_JUMPED: readonly Stand[] = [];

/** What one place is to a figure. */
export interface Stand {
  readonly graph: MoveGraph;
  /** Numbered as they are met, so it may index a list but never break a tie. */
  readonly id: number;
  readonly place: Place;
  readonly cells: Cell[];
  /** The terrain that acts on it there. */
  readonly terrain: TerrainRules;
  /** The base can pass here, though a closed door may have to be opened first. */
  readonly passable: boolean;
  /** Only another figure could keep it from stopping here. */
  readonly firm: boolean;
  /** About how many wounds it is known to cost to step here. */
  readonly harm: number;
  strides: Stride[] | undefined;
}

export interface Stride {
  to: Stand;
  gait: 'walk' | 'jump' | 'stairs';
  cost: number;
  harm: number;
  diagonal: boolean;
  /** The closed door that bars it for now. */
  door: number | undefined;
  over: readonly Stand[];
}

export const climbsOut = (from: Stand, to: Stand): boolean =>
  from.terrain.sunken !== undefined && from.terrain !== to.terrain;

export const costBetween = (from: Stand, to: Stand): number =>
  (climbsOut(from, to) ? from.terrain.sunken?.climbCost : to.terrain.entryCost) ?? 1;

/** One who is in a pit already does not fall into it. */
export const harmBetween = (from: Stand, to: Stand): number =>
  to.harm - (from.terrain === to.terrain ? (to.terrain.sunken?.wounds ?? 0) : 0);

const harmOf = ({ burns, sunken, slippery }: TerrainRules): number =>
  (burns ? burns.wounds + BURN_HARM : 0) + (sunken?.wounds ?? 0) + (slippery ? SLIP_HARM : 0);

function strideOf(from: Stand, to: Stand, gait: Stride['gait'], diagonal: boolean, door?: number): Stride {
  const cost = costBetween(from, to);
  const harm = harmBetween(from, to);
  return { to, gait, cost, harm, diagonal, door, over: NOTHING_JUMPED };
}

/** The steps that one kind of base can make over the ground, figures aside. They are worked out as they are asked for. */
export class MoveGraph {
  private readonly stands = new Map<number, Stand>();

  constructor(
    readonly ground: Ground,
    readonly size: Size,
    readonly traits: Traits,
  ) {}

  standAt(place: Place): Stand {
    const known = this.stands.get(placeKey(place));
    if (known) return known;
    const { ground, size, traits } = this;
    const cells = footprint(size, place);
    const terrain = terrainRules(terrainUnder(ground, traits, cells));
    const isClear = !cells.some(this.isBlocked);
    let trapHarm = 0;
    for (const cell of traits.flies ? [] : cells) {
      const trap = ground.knownTrapAt(cell);
      if (trap) trapHarm = Math.max(trapHarm, LIVE_TRAP_HARM[trap] ?? 0);
    }
    const stand: Stand = {
      graph: this,
      id: this.stands.size,
      place,
      cells,
      terrain,
      passable:
        cells.every(ground.isExplored) &&
        (traits.flies ? !cells.some(ground.isWalledUp) : isClear) &&
        (isSmall(size) || !innerEdges(size, place).some(this.isWall)),
      firm: isClear && fitsOn(ground, size, place),
      harm: harmOf(terrain) + trapHarm,
      strides: undefined,
    };
    this.stands.set(placeKey(place), stand);
    return stand;
  }

  /** Every passable stand that covers this cell. */
  standsOver(cell: Cell): Stand[] {
    return (isOblong(this.size) ? [false, true] : [false]).flatMap((turned) => {
      const [width, height] = extentOf(this.size, placeAt(cell, turned));
      return footprint([width, height], placeAt(shift(cell, 1 - width, 1 - height)))
        .map((corner) => this.standAt(placeAt(corner, turned)))
        .filter(({ passable }) => passable);
    });
  }

  stridesFrom(stand: Stand): readonly Stride[] {
    stand.strides ??= this.findStrides(stand);
    return stand.strides;
  }

  private readonly isBlocked = (cell: Cell): boolean => isBlocked(this.ground, cell);

  private readonly isWall = (edge: Edge): boolean =>
    this.ground.isShut(edge) && this.ground.closedDoorAt(edge) === undefined;

  /** The stride between two places, if the ground allows one. */
  strideBetween(from: Stand, to: Place, isAllowed: (stride: Stride) => boolean): Stride | undefined {
    const isWanted = (stride: Stride): boolean =>
      placeKey(stride.to.place) === placeKey(to) && isAllowed(stride);
    const { cell } = from.place;
    const isPlainStep = isSmall(this.size) && distance(cell, to.cell) === 1 && !this.ground.stairs.has(cell);
    if (from.strides || !isPlainStep) return this.stridesFrom(from).find(isWanted);
    // A walk is checked step by step, and has no use for the seven other ways out of each space.
    const step = this.slide(from, [xOf(to.cell) - xOf(cell), yOf(to.cell) - yOf(cell)]);
    return step && isWanted(step) ? step : undefined;
  }

  private findStrides(from: Stand): Stride[] {
    const strides: Stride[] = [];
    const addTo = (place: Place, gait: Stride['gait']): void => {
      const to = this.standAt(place);
      if (to.passable) strides.push(strideOf(from, to, gait, false, this.doorUnder(to)));
    };
    const otherEnd = isSmall(this.size) ? this.ground.stairs.get(from.place.cell) : undefined;
    if (otherEnd !== undefined) addTo(placeAt(otherEnd), 'stairs');
    for (const direction of DIRECTIONS) {
      const step = this.slide(from, direction);
      if (!step) continue;
      strides.push(step);
      const jump = step.to.terrain.jumpable && !from.terrain.sunken && this.jump(from, step, direction);
      if (jump) strides.push(jump);
    }
    for (const place of pivots(this.size, from.place)) addTo(place, 'walk');
    return strides;
  }

  /** An oblong base goes lengthways or diagonally, never straight sideways. A closed door is met head on. */
  private slide(from: Stand, direction: Direction): Stride | undefined {
    const dx = direction[0];
    const dy = direction[1];
    if (isOblong(this.size)) {
      const [width, height] = extentOf(this.size, from.place);
      if (width > height ? dx === 0 : dy === 0) return undefined;
    }
    const corner = shift(from.place.cell, dx, dy);
    if (!this.ground.isExplored(corner)) return undefined;
    const to = this.standAt(placeAt(corner, from.place.turned));
    if (!to.passable) return undefined;
    const diagonal = dx !== 0 && dy !== 0;
    if (from.cells.every((cell) => canCross(cell, dx, dy, this.ground.isShut)))
      return strideOf(from, to, 'walk', diagonal, this.doorUnder(to));
    if (diagonal || !from.cells.every((cell) => canCross(cell, dx, dy, this.isWall))) return undefined;
    const behind = from.cells.flatMap(edgesOf);
    const crossed = to.cells.flatMap(edgesOf).filter((edge) => behind.includes(edge));
    return strideOf(from, to, 'walk', false, this.doorAmong(crossed));
  }

  /** It goes straight on to the first place that cannot be jumped, and pays for each space that it crosses. */
  private jump(from: Stand, first: Stride, direction: Direction): Stride | undefined {
    const over: Stand[] = [];
    let step: Stride | undefined = first;
    while (step && step.door === undefined && over.length <= LONGEST_JUMP) {
      const to: Stand = step.to;
      if (!to.terrain.jumpable) {
        const landing = strideOf(from, to, 'jump', first.diagonal);
        return { ...landing, cost: landing.cost + over.length * JUMP_COST_PER_SPACE, over };
      }
      over.push(to);
      step = this.slide(to, direction);
    }
    return undefined;
  }

  private doorUnder({ place }: Stand): number | undefined {
    return isSmall(this.size) ? undefined : this.doorAmong(innerEdges(this.size, place));
  }

  private doorAmong(edges: readonly Edge[]): number | undefined {
    return edges.map(this.ground.closedDoorAt).find((door) => door !== undefined);
  }
}

/** An oblong base turns by keeping one end where it is, and swinging the rest to either side. */
function pivots(size: Size, from: Place): Place[] {
  if (!isOblong(size)) return [];
  const [width, height] = extentOf(size, from);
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

const GROUND_TRAITS = TRAIT_IDS.filter((trait) => TRAITS[trait].ignoresTerrain);

const graphsOn = derived((_ground: Ground) => new Map<number, MoveGraph>());

/** Figures of one size, to whom the ground does the same, share a graph. */
export function graphOn(ground: Ground, size: Size, traits: Traits): MoveGraph {
  const key = GROUND_TRAITS.reduce(
    (bits, trait) => bits * 2 + (traits[trait] ? 1 : 0),
    size[0] * 10 + size[1],
  );
  const graphs = graphsOn(ground);
  const graph = graphs.get(key) ?? new MoveGraph(ground, size, traits);
  graphs.set(key, graph);
  return graph;
}
