import { type Cell, cellAt, DIRECTIONS, shift, xOf, yOf } from '../../../../grid/cell.ts';
import { canCross, type Edge } from '../../../../grid/edge.ts';
import type { Scenario } from '../../../model/scenario/schema.ts';
import { MAX_SIDE } from '../../../model/scenario/vocabulary.ts';
import { isGuarded, isStandable } from '../../scenario/checks/reach.ts';
import type { Trodden } from '../../scenario/checks/survey.ts';
import { changedPlaces } from '../changed-places.ts';
import { entriesNear } from '../entry-index.ts';
import { cellOf, cellsOfRectangle, grownBy, type Rectangle } from '../layers.ts';
import { planOf } from '../plan.ts';

const SECTOR_SHIFT = 4;
const SECTOR_SIDE = 1 << SECTOR_SHIFT;
const SECTORS_ACROSS = MAX_SIDE / SECTOR_SIDE;

/**
 * Spaces of one sector that heroes can walk between whatever keys they hold, secrets they find or traps they spring.
 * A space that cannot be stood on, or that may cave in, is in no area.
 */
interface Area {
  size: number;
  /** The spaces of other sectors that are just as surely one step away. */
  exits: Cell[];
  /** The areas of those spaces, once they have been looked up. */
  neighbours: Area[] | undefined;
  /** Its spaces with a step that only some walks can take: through a lock or a secret door, or onto a cave-in. */
  gates: Cell[];
}

interface Sector {
  areas: Area[];
  /** In reading order. */
  areaByCell: (Area | undefined)[];
}

const placeInSector = (cell: Cell): number =>
  (yOf(cell) & (SECTOR_SIDE - 1)) * SECTOR_SIDE + (xOf(cell) & (SECTOR_SIDE - 1));

function* sectorsUnder({ at, to }: Rectangle): Generator<number> {
  const [left, top] = at.map((each) => Math.max(0, each >> SECTOR_SHIFT)) as [number, number];
  const [right, bottom] = to.map((each) => Math.min(SECTORS_ACROSS - 1, each >> SECTOR_SHIFT)) as [
    number,
    number,
  ];
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) yield row * SECTORS_ACROSS + column;
  }
}

/** Each answer is worked out once, since a sector asks for most of them many times. */
function remembered<Value>(work: (key: number) => Value): (key: number) => Value {
  const known = new Map<number, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      value = work(key);
      known.set(key, value);
    }
    return value;
  };
}

function readSector(scenario: Scenario, left: number, top: number): Sector {
  const plan = planOf(scenario);
  const square: Rectangle = { at: [left, top], to: [left + SECTOR_SIDE - 1, top + SECTOR_SIDE - 1] };
  const traps = entriesNear('traps', scenario.traps, grownBy(square, 1));
  const caveIns = new Set(traps.flatMap(([, { kind, at }]) => (kind === 'caveIn' ? cellOf(at) : [])));
  const canStand = remembered((cell) => isStandable(plan, cell));
  const barrier = remembered((edge) =>
    plan.walls.has(edge) ? 'wall' : isGuarded(plan.doorAt(edge)?.spec) && 'guard',
  );
  const isWall = (edge: Edge): boolean => barrier(edge) === 'wall';
  const mayBeShut = (edge: Edge): boolean => barrier(edge) !== false;
  const isInside = (cell: Cell): boolean => cell - placeOffset(cell) === cellAt(left, top);

  const sector: Sector = { areas: [], areaByCell: Array(SECTOR_SIDE ** 2).fill(undefined) };
  const areaAt = (cell: Cell): Area | undefined =>
    isInside(cell) ? sector.areaByCell[placeInSector(cell)] : undefined;

  function flood(first: Cell): Area {
    const area: Area = { size: 0, exits: [], neighbours: undefined, gates: [] };
    const doubtful: [from: Cell, to: Cell][] = [];
    const cells = [first];
    sector.areaByCell[placeInSector(first)] = area;
    for (const cell of cells) {
      for (const [dx, dy] of DIRECTIONS) {
        const next = shift(cell, dx, dy);
        if (areaAt(next) === area || !canStand(next) || !canCross(cell, dx, dy, isWall)) continue;
        if (caveIns.has(next) || !canCross(cell, dx, dy, mayBeShut)) doubtful.push([cell, next]);
        else if (!isInside(next)) area.exits.push(next);
        else {
          sector.areaByCell[placeInSector(next)] = area;
          cells.push(next);
        }
      }
    }
    area.size = cells.length;
    area.gates = [...new Set(doubtful.filter(([, to]) => areaAt(to) !== area).map(([from]) => from))];
    return area;
  }

  for (const cell of cellsOfRectangle(square)) {
    if (!areaAt(cell) && canStand(cell) && !caveIns.has(cell)) sector.areas.push(flood(cell));
  }
  return sector;
}

/** How far a cell is from the corner of its sector, as a difference of cells. */
const placeOffset = (cell: Cell): number =>
  shift(0, xOf(cell) & (SECTOR_SIDE - 1), yOf(cell) & (SECTOR_SIDE - 1));

/** A draft's floor as a graph of areas. After a stroke, only the sectors that it touched are read again. */
export class Areas {
  private readonly sectors: (Sector | undefined)[] = Array(SECTORS_ACROSS ** 2).fill(undefined);
  private scenario: Scenario;

  constructor(scenario: Scenario) {
    this.scenario = scenario;
  }

  follow(scenario: Scenario): void {
    const places = changedPlaces(this.scenario, scenario, ['walls', 'doors', 'traps'], { monsters: [] });
    this.scenario = scenario;
    if (!places) this.sectors.fill(undefined);
    for (const place of places ?? []) {
      for (const index of sectorsUnder(grownBy(place, 1))) this.sectors[index] = undefined;
      for (const index of sectorsUnder(grownBy(place, 1 + SECTOR_SIDE))) {
        for (const area of this.sectors[index]?.areas ?? []) area.neighbours = undefined;
      }
    }
  }

  at(cell: Cell): Area | undefined {
    const [x, y] = [xOf(cell), yOf(cell)];
    if (x < 0 || y < 0 || x >= MAX_SIDE || y >= MAX_SIDE) return undefined;
    const index = (y >> SECTOR_SHIFT) * SECTORS_ACROSS + (x >> SECTOR_SHIFT);
    this.sectors[index] ??= readSector(this.scenario, x - (x % SECTOR_SIDE), y - (y % SECTOR_SIDE));
    return this.sectors[index].areaByCell[placeInSector(cell)];
  }

  neighboursOf(area: Area): Area[] {
    area.neighbours ??= [...new Set(area.exits.flatMap((cell) => this.at(cell) ?? []))];
    return area.neighbours;
  }
}

/** A walk that takes in a whole area at once, and takes steps only from its gates and the spaces that are watched. */
export class AreaWalk implements Trodden {
  size = 0;
  private readonly areas: Areas;
  private readonly entered = new Set<Area>();
  private readonly loneCells = new Set<Cell>();
  private readonly watched = new Map<Area, Cell[]>();

  constructor(areas: Areas) {
    this.areas = areas;
  }

  has(cell: Cell): boolean {
    const area = this.areas.at(cell);
    return area ? this.entered.has(area) : this.loneCells.has(cell);
  }

  enter(cell: Cell, pending: Cell[]): void {
    const first = this.areas.at(cell);
    if (!first) {
      this.loneCells.add(cell);
      this.size++;
      pending.push(cell);
      return;
    }
    const found = [first];
    this.entered.add(first);
    for (const area of found) {
      this.size += area.size;
      for (const each of area.gates) pending.push(each);
      for (const each of this.watched.get(area) ?? []) pending.push(each);
      for (const next of this.areas.neighboursOf(area)) {
        if (this.entered.has(next)) continue;
        this.entered.add(next);
        found.push(next);
      }
    }
  }

  watch(cell: Cell): void {
    const area = this.areas.at(cell);
    if (area && !this.watched.get(area)?.push(cell)) this.watched.set(area, [cell]);
  }
}
