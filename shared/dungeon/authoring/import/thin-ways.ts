import type { Cell } from '../../../grid/cell.ts';
import { type Edge, edgeBetween } from '../../../grid/edge.ts';
import { FineMap, INK } from './fine-map.ts';
import { piecesOf } from './flood.ts';
import type { WallLines } from './lines.ts';
import { type Plan, sidesOf } from './plan.ts';

const UNREACHED = 0;
/** The piece of whatever is not floor. It spreads like the others, so that no way is found through it. */
const NO_FLOOR = 1;

/** The pieces of the floor, by number, and which of them have been joined. */
class Pieces {
  readonly byCell = new Map<Cell, number>();
  private readonly joinedTo: number[] = [UNREACHED, NO_FLOOR];

  constructor(plan: Plan) {
    for (const cells of piecesOf(plan.floor, plan.stepsFrom)) {
      for (const cell of cells) this.byCell.set(cell, this.joinedTo.length);
      this.joinedTo.push(this.joinedTo.length);
    }
  }

  get count(): number {
    return this.joinedTo.length - 2;
  }

  wholeOf(piece: number): number {
    let whole = piece;
    while (this.joinedTo[whole] !== whole) whole = this.joinedTo[whole] ?? NO_FLOOR;
    this.joinedTo[piece] = whole;
    return whole;
  }

  /** False if they were one already. */
  join(a: number, b: number): boolean {
    const wholes = [this.wholeOf(a), this.wholeOf(b)];
    const [kept, merged] = [Math.min(...wholes), Math.max(...wholes)];
    this.joinedTo[merged] = kept;
    return kept !== merged;
  }
}

/** Makes floor of the squares under a way, with walls on either hand and its door if it has one. */
function dig(plan: Plan, fine: FineMap, pieces: Pieces, way: readonly number[], piece: number): void {
  const cells = way.map((dot) => fine.cellOf(dot));
  const isJoined = (cell: Cell): boolean =>
    pieces.wholeOf(pieces.byCell.get(cell) ?? NO_FLOOR) === pieces.wholeOf(piece);
  for (const cell of new Set(cells.filter((each) => !isJoined(each)))) {
    for (const next of sidesOf(cell)) plan.walls.add(edgeBetween(cell, next));
    plan.floor.add(cell);
    pieces.byCell.set(cell, piece);
  }
  const crossings = cells.flatMap((cell, index): { edge: Edge; index: number }[] => {
    const before = cells[index - 1] ?? cell;
    return before === cell ? [] : [{ edge: edgeBetween(before, cell), index }];
  });
  for (const { edge } of crossings) plan.walls.delete(edge);
  const doorAt = way.findIndex((dot) => fine.ink[dot] === INK.door);
  if (doorAt === -1 || crossings.some(({ edge }) => plan.doors.has(edge))) return;
  const doorway = crossings.find(({ index }) => index >= doorAt) ?? crossings.at(-1);
  const door = fine.doorByDot.get(way[doorAt] ?? 0);
  if (doorway && door) plan.doors.set(doorway.edge, door);
}

/**
 * A passage that is thin or slanted falls apart into squares that share no side, or covers no square's middle.
 * This joins on the grid whatever the lines themselves leave joined, by spreading each piece until it meets another.
 */
export function joinThinWays(plan: Plan, lines: WallLines): void {
  const pieces = new Pieces(plan);
  if (pieces.count < 2) return;
  const fine = new FineMap(plan);
  fine.draw(lines);

  const pieceAt = new Int32Array(fine.ink.length);
  const cameFrom = new Int32Array(fine.ink.length);
  const queue = new Int32Array(fine.ink.length);
  let queued = 0;
  let joined = 0;
  function reach(dot: number, piece: number, from: number): void {
    pieceAt[dot] = piece;
    cameFrom[dot] = from;
    queue[queued++] = dot;
  }
  function wayBack(dot: number): number[] {
    const way = [dot];
    for (let at = dot; cameFrom[at] !== at; way.push(at)) at = cameFrom[at] ?? at;
    return way;
  }
  function spread(dot: number, next: number): void {
    const own = pieceAt[dot] ?? NO_FLOOR;
    const met = pieceAt[next] ?? NO_FLOOR;
    if (met === own || fine.ink[next] === INK.wall) return;
    if (met === UNREACHED) reach(next, own, dot);
    else if (own !== NO_FLOOR && met !== NO_FLOOR && pieces.join(own, met)) {
      dig(plan, fine, pieces, [...wayBack(dot).reverse(), ...wayBack(next)], own);
      joined++;
    }
  }

  for (const cell of plan.cells()) {
    const middle = fine.middleOf(cell);
    if (fine.ink[middle] === INK.none) reach(middle, pieces.byCell.get(cell) ?? NO_FLOOR, middle);
  }
  for (let next = 0; next < queued; next++) fine.visitBeside(queue[next] ?? 0, spread);
  if (joined > 0) plan.warn('thinWays', { count: joined });
}
