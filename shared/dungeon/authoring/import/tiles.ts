import { type Cell, inReadingOrder, neighbours, shift, xOf, yOf } from '../../../grid/cell.ts';
import { innerEdges, placeAt } from '../../../grid/footprint.ts';
import { best, boundsOf, piecesOf } from './flood.ts';
import type { Plan } from './plan.ts';

export interface PlannedTile {
  kind: 'room' | 'corridor';
  cells: Cell[];
}

const LONGEST_ROOM_SIDE = 13;
/** In steps from where it begins. */
const CORRIDOR_REACH = 8;
/** Less than this is a doorway or an alcove, and goes with what it opens on. */
const SMALLEST_TILE = 5;

/** A room is wherever three squares by three lie open. */
function isRoomMiddle(plan: Plan, cell: Cell): boolean {
  if (!neighbours(cell).every((next) => plan.floor.has(next))) return false;
  const edges = innerEdges([3, 3], placeAt(shift(cell, -1, -1)));
  return !edges.some((edge) => plan.walls.has(edge) || plan.doors.has(edge));
}

/** A great hall is cut into even blocks, so that one glance does not reveal it all. */
function blocksOf(plan: Plan, room: Cell[]): Cell[][] {
  const { x, y, width, height } = boundsOf(room);
  const band = (offset: number, length: number): number =>
    Math.floor((offset * Math.ceil(length / LONGEST_ROOM_SIDE)) / length);
  const blockOf = (cell: Cell): number => band(yOf(cell) - y, height) * width + band(xOf(cell) - x, width);
  return piecesOf(room, (cell) => plan.openStepsFrom(cell).filter((next) => blockOf(next) === blockOf(cell)));
}

function roomsOf(plan: Plan): Cell[][] {
  const middles = inReadingOrder(plan.floor).filter((cell) => isRoomMiddle(plan, cell));
  const taken = new Set(middles);
  return piecesOf(middles, plan.openStepsFrom).flatMap((core) => {
    const rim = new Set(core.flatMap(neighbours).filter((cell) => !taken.has(cell)));
    for (const cell of rim) taken.add(cell);
    return blocksOf(plan, [...core, ...rim]);
  });
}

function withoutScraps(plan: Plan, tiles: PlannedTile[]): PlannedTile[] {
  const tileByCell = new Map(tiles.flatMap((tile) => tile.cells.map((cell) => [cell, tile])));
  for (const tile of tiles) {
    if (tile.cells.length >= SMALLEST_TILE) continue;
    const beside = tile.cells.flatMap(plan.openStepsFrom).flatMap((cell) => tileByCell.get(cell) ?? []);
    const host = best(
      beside.filter((other) => other !== tile),
      ({ cells }) => -cells.length,
    );
    if (!host) continue;
    for (const cell of tile.cells.splice(0)) {
      host.cells.push(cell);
      tileByCell.set(cell, host);
    }
  }
  return tiles.filter(({ cells }) => cells.length > 0);
}

/** Cuts the floor into rooms and lengths of corridor. No tile runs through a door. */
export function splitIntoTiles(plan: Plan, nearestFirst: readonly Cell[]): PlannedTile[] {
  const rooms = roomsOf(plan);
  const inRooms = new Set(rooms.flat());
  const rest = nearestFirst.filter((cell) => !inRooms.has(cell));
  const corridors = piecesOf(rest, plan.openStepsFrom, CORRIDOR_REACH);
  return withoutScraps(plan, [
    ...rooms.map((cells): PlannedTile => ({ kind: 'room', cells })),
    ...corridors.map((cells): PlannedTile => ({ kind: 'corridor', cells })),
  ]);
}
