import { type Cell, DIRECTIONS, shift } from '../../../grid/cell.ts';
import { canCross, type Edge } from '../../../grid/edge.ts';
import { footprint, placeAt, type Size } from '../../../grid/footprint.ts';
import { type Layout, layoutOf, type Tile } from '../../model/scenario/layout.ts';
import { objectsOf } from '../../model/scenario/object-schema.ts';
import type { Scenario } from '../../model/scenario/schema.ts';
import { BOULDER_SIDE, type Point } from '../../model/scenario/vocabulary.ts';
import { isFirm } from '../../model/terrain.ts';
import { fits } from '../scenario/checks/placement.ts';
import { reachableCells } from '../scenario/checks/reach.ts';

/** How many steps each cell is from the nearest of `from`, with no secret door and only over `floor`. */
export function stepsFrom(
  layout: Layout,
  from: readonly Cell[],
  floor: ReadonlySet<Cell>,
): Map<Cell, number> {
  const isBlocked = (edge: Edge): boolean =>
    layout.walls.has(edge) || layout.doorAt(edge)?.spec.kind === 'secret';
  const steps = new Map(from.map((cell) => [cell, 0]));
  for (const [cell, count] of steps) {
    const otherEnd = layout.stairs.get(cell);
    if (otherEnd !== undefined && !steps.has(otherEnd)) steps.set(otherEnd, count + 1);
    for (const [dx, dy] of DIRECTIONS) {
      const next = shift(cell, dx, dy);
      if (floor.has(next) && !steps.has(next) && canCross(cell, dx, dy, isBlocked))
        steps.set(next, count + 1);
    }
  }
  return steps;
}

export interface Room {
  tile: Tile;
  /** Its floor that heroes can reach, furthest from the start first. */
  cells: Cell[];
}

/** Where things may go on a map, and which spaces are taken. */
export class Survey {
  readonly layout: Layout;
  /** For each space that needs no secret door, the steps from the start. */
  readonly steps: Map<Cell, number>;
  /** The rooms that need no secret door, nearest first. */
  readonly rooms: Room[];
  readonly hiddenRooms: Room[];
  private readonly free: Set<Cell>;

  constructor(scenario: Scenario) {
    const layout = layoutOf(scenario);
    const start = scenario.start.map((point) => layout.cellOf(point));
    const reachable = reachableCells(scenario);
    this.layout = layout;
    this.steps = stepsFrom(layout, start, reachableCells(scenario, { withoutSecrets: true }));

    const stepsTo = (cell: Cell | undefined): number => this.steps.get(cell ?? -1) ?? 0;
    const roomsOf = (admits: (cell: Cell) => boolean): Room[] =>
      layout.tiles
        .map((tile) => ({ tile, cells: tile.cells.filter(admits).sort((a, b) => stepsTo(b) - stepsTo(a)) }))
        .filter(({ cells }) => cells.length > 0);
    this.rooms = roomsOf((cell) => this.steps.has(cell)).sort(
      (a, b) => stepsTo(a.cells[0]) - stepsTo(b.cells[0]),
    );
    this.hiddenRooms = roomsOf((cell) => reachable.has(cell) && !this.steps.has(cell));

    const things = [
      ...scenario.treasure,
      ...scenario.levers,
      ...scenario.escorts,
      ...objectsOf(scenario),
    ].map(({ at }) => layout.cellOf(at));
    const boulders = scenario.boulders.flatMap(({ at }) =>
      footprint([BOULDER_SIDE, BOULDER_SIDE], placeAt(layout.cellOf(at))),
    );
    const taken = new Set([...start, ...layout.stairs.keys(), ...things, ...boulders]);
    this.free = new Set(
      [...reachable].filter((cell) => isFirm(layout.terrain.get(cell)) && !taken.has(cell)),
    );
  }

  /** Takes the first of these cells at which a base of that size fits, and gives its point. */
  claim(cells: readonly Cell[], size: Size = [1, 1]): Point | undefined {
    const isFree = (cell: Cell): boolean =>
      footprint(size, placeAt(cell)).every((each) => this.free.has(each));
    const found = cells.find((cell) => isFree(cell) && fits(this.layout, size, placeAt(cell)));
    if (found === undefined) return undefined;
    for (const cell of footprint(size, placeAt(found))) this.free.delete(cell);
    return this.layout.pointOf(found);
  }
}
