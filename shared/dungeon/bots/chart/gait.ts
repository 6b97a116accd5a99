import { type Cell, DIRECTIONS, type Direction, shift, xOf, yOf } from '../../../grid/cell.ts';
import { canCross, type Edge, edgesOf } from '../../../grid/edge.ts';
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
} from '../../../grid/footprint.ts';
import type { Terrain } from '../../model/terrain.ts';
import type { DungeonView, FigureView } from '../../view/schema.ts';
import { cellOf, rankOf } from '../figures.ts';
import { Memo, perObject } from '../memo.ts';
import { type DoorView, type Ground, groundOf } from './ground.ts';

/** A place where a base fits. */
export interface Stand {
  /** Numbered as they are met, so it may index a list but never break a tie. */
  id: number;
  place: Place;
  cells: Cell[];
  /** The terrain under the whole base, unless it flies. */
  terrain: Terrain | undefined;
  /** Nothing under it keeps the figure from stopping here. */
  firm: boolean;
  /** About how many wounds it costs to step here. */
  harm: number;
  strides: Stride[] | undefined;
}

export interface Stride {
  to: Stand;
  cost: number;
  harm: number;
  /** The closed door that bars it. */
  door: DoorView | undefined;
  /** The stand that it jumps over. */
  over: Stand | undefined;
}

const SLOW_COST = 2;
const JUMP_COST = 4;
const TERRAIN_HARM: Partial<Record<Terrain, number>> = { pit: 1, lava: 3, ice: 0.4 };

/** The steps that one size of base can make over the ground, worked out as they are asked for. */
export class Gait {
  readonly ground: Ground;
  readonly size: Size;
  readonly flies: boolean;
  private readonly stands = new Map<number, Stand>();

  constructor(ground: Ground, size: Size, flies: boolean) {
    this.ground = ground;
    this.size = size;
    this.flies = flies;
  }

  standAt(place: Place): Stand {
    const known = this.stands.get(placeKey(place));
    if (known) return known;
    const { ground } = this;
    const cells = footprint(this.size, place);
    const first = this.flies ? undefined : ground.terrain.get(place.cell);
    const terrain = cells.every((cell) => ground.terrain.get(cell) === first) ? first : undefined;
    const traps = this.flies ? 0 : Math.max(...cells.map((cell) => ground.trapHarm.get(cell) ?? 0));
    const stand = {
      id: this.stands.size,
      place,
      cells,
      terrain,
      firm: cells.every((cell) => ground.isWalkable(cell)),
      harm: traps + ((terrain && TERRAIN_HARM[terrain]) ?? 0),
      strides: undefined,
    };
    this.stands.set(placeKey(place), stand);
    return stand;
  }

  standOf(figure: FigureView): Stand {
    return this.standAt(placeAt(cellOf(figure), extentOfBase(figure.cells)[0] !== this.size[0]));
  }

  /** Every stand that covers this cell. */
  standsOver(cell: Cell): Stand[] {
    return (isOblong(this.size) ? [false, true] : [false]).flatMap((turned) => {
      const [width, height] = extentOf(this.size, placeAt(cell, turned));
      const corners = footprint([width, height], placeAt(shift(cell, 1 - width, 1 - height)));
      return corners.flatMap((corner) => this.passable(placeAt(corner, turned)) ?? []);
    });
  }

  stridesFrom(stand: Stand): Stride[] {
    stand.strides ??= this.findStrides(stand);
    return stand.strides;
  }

  private findStrides(from: Stand): Stride[] {
    const strides: Stride[] = [];
    for (const direction of DIRECTIONS) {
      const step = this.slide(from, direction);
      if (!step) continue;
      strides.push(step);
      const landing =
        isJumped(step.to) && !step.door && from.terrain !== 'pit' && this.slide(step.to, direction);
      if (landing && !landing.door && landing.to.terrain === undefined && from.terrain === undefined)
        strides.push({ ...landing, cost: JUMP_COST, over: step.to });
    }
    const otherEnd = isSmall(this.size) ? this.ground.stairs.get(from.place.cell) : undefined;
    for (const place of otherEnd === undefined ? pivots(this.size, from.place) : [placeAt(otherEnd)]) {
      const to = this.passable(place);
      if (to) strides.push(step(from, to, this.doorAmong(innerEdges(this.size, place))));
    }
    return strides;
  }

  private passable(place: Place): Stand | undefined {
    const { ground } = this;
    if (!ground.floor.has(place.cell)) return undefined;
    const stand = this.standAt(place);
    const isClear =
      stand.firm ||
      (this.flies && stand.cells.every((cell) => ground.floor.has(cell) && !ground.blocked.has(cell)));
    return isClear && !innerEdges(this.size, place).some(ground.isWall) ? stand : undefined;
  }

  /** An oblong base goes lengthways or diagonally. Closed doors are approached head on. */
  private slide(from: Stand, [dx, dy]: Direction): Stride | undefined {
    const { ground } = this;
    const [width, height] = extentOf(this.size, from.place);
    if ((width > height && dx === 0) || (height > width && dy === 0)) return undefined;
    const to = this.passable(placeAt(shift(from.place.cell, dx, dy), from.place.turned));
    if (!to) return undefined;
    if (from.cells.every((cell) => canCross(cell, dx, dy, ground.isShut)))
      return step(from, to, this.doorAmong(innerEdges(this.size, to.place)));
    if ((dx !== 0 && dy !== 0) || !from.cells.every((cell) => canCross(cell, dx, dy, ground.isWall)))
      return undefined;
    const behind = from.cells.flatMap(edgesOf);
    return step(from, to, this.doorAmong(to.cells.flatMap(edgesOf).filter((edge) => behind.includes(edge))));
  }

  private doorAmong(edges: readonly Edge[]): DoorView | undefined {
    return edges.map((edge) => this.ground.closedDoors.get(edge)).find((door) => door !== undefined);
  }
}

const isJumped = ({ terrain }: Stand): boolean =>
  terrain === 'pit' || terrain === 'lava' || terrain === 'ice';

export function costBetween(from: Stand, to: Stand): number {
  const climbsOut = from.terrain === 'pit' && to.terrain !== 'pit';
  return climbsOut || to.terrain === 'mud' || to.terrain === 'tree' ? SLOW_COST : 1;
}

export const harmBetween = (from: Stand, to: Stand): number =>
  from.terrain === 'pit' && to.terrain === 'pit' ? 0 : to.harm;

function step(from: Stand, to: Stand, door: DoorView | undefined): Stride {
  return { to, cost: costBetween(from, to), harm: harmBetween(from, to), door, over: undefined };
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

function extentOfBase(cells: readonly Cell[]): Size {
  const [first = 0, last = 0] = [cells[0], cells.at(-1)];
  return [xOf(last) - xOf(first) + 1, yOf(last) - yOf(first) + 1];
}

const gaitsOn = perObject((_ground: Ground) => new Memo<number, Gait>(Infinity));

function gaitOn(ground: Ground, size: Size, flies: boolean): Gait {
  return gaitsOn(ground).get(
    size[0] * 100 + size[1] * 10 + Number(flies),
    () => new Gait(ground, size, flies),
  );
}

export const onFoot = (view: DungeonView): Gait => gaitOn(groundOf(view.map), [1, 1], false);

export function gaitOf(view: DungeonView, figure: FigureView): Gait {
  const [width, height] = extentOfBase(figure.cells);
  const size: Size = figure.turned ? [height, width] : [width, height];
  return gaitOn(groundOf(view.map), size, rankOf(figure, 'fly') + rankOf(figure, 'soar') > 0);
}
