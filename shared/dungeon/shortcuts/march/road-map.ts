import { derived } from '../../../core/memo.ts';
import { xOf, yOf } from '../../../grid/cell.ts';
import { gapBetween } from '../../board/board.ts';
import { costBetween, type MoveGraph, type Stand } from '../../board/move-graph.ts';

/** A march takes no risk: it keeps off whatever is known to hurt, and off every known trap. */
export const isSafe = ({ harm, graph, place }: Stand): boolean =>
  harm === 0 && graph.ground.knownTrapAt(place.cell) === undefined;

/** The same list if it has room for so many numbers, or else a longer copy. */
export function withRoom(list: Int32Array, length: number): Int32Array {
  if (length <= list.length) return list;
  const longer = new Int32Array(2 * length);
  longer.set(list);
  return longer;
}

/** What `spots` holds for each stand. Its links run from `first` to just before `end`, which is 0 until they are listed. */
export const SPOT = { x: 0, y: 1, toStairs: 2, first: 3, end: 4, length: 5 } as const;
/** What `links` holds for each step into a stand. Its door is 0 if no closed door bars it. */
export const LINK = { from: 0, cost: 1, door: 2, length: 3 } as const;

/** Further than any two spaces are apart. */
const NO_STAIRS = 1 << 20;

/**
 * The safe steps of a graph, turned round and laid out as flat lists of numbers, which a search across a large map
 * reads several times as fast as it does objects. A stand's steps are listed when a search first comes to it.
 */
export class RoadMap {
  readonly stands: (Stand | undefined)[] = [];
  spots: Int32Array = new Int32Array(0);
  /** No link starts at 0. */
  links: Int32Array = new Int32Array(0);
  private linksEnd: number = LINK.length;
  private readonly stairs: number[];

  constructor(private readonly graph: MoveGraph) {
    this.stairs = [...graph.ground.stairs.keys()];
  }

  add(stand: Stand): void {
    const { id, place, cells } = stand;
    if (this.stands[id]) return;
    while (this.stands.length < id) this.stands.push(undefined);
    this.stands[id] = stand;
    this.spots = withRoom(this.spots, (id + 1) * SPOT.length);
    const spot = id * SPOT.length;
    this.spots[spot + SPOT.x] = xOf(place.cell);
    this.spots[spot + SPOT.y] = yOf(place.cell);
    this.spots[spot + SPOT.toStairs] = Math.min(NO_STAIRS, gapBetween(cells, this.stairs));
  }

  listLinks(id: number): void {
    const stand = this.stands[id] as Stand;
    // One who stands on unsafe ground may leave it, but nobody crosses it.
    const strides = isSafe(stand) ? this.graph.stridesFrom(stand) : [];
    this.links = withRoom(this.links, this.linksEnd + strides.length * LINK.length);
    this.spots[id * SPOT.length + SPOT.first] = this.linksEnd;
    for (const { to, gait, cost, door } of strides) {
      if (gait === 'jump' && to.terrain.sunken) continue;
      this.add(to);
      this.links[this.linksEnd + LINK.from] = to.id;
      // The walk runs the other way.
      this.links[this.linksEnd + LINK.cost] = gait === 'jump' ? cost : costBetween(to, stand);
      this.links[this.linksEnd + LINK.door] = door ?? 0;
      this.linksEnd += LINK.length;
    }
    this.spots[id * SPOT.length + SPOT.end] = this.linksEnd;
  }
}

export const roadMapOf = derived((graph: MoveGraph) => new RoadMap(graph));
