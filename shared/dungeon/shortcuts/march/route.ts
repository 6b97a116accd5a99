import { type Cell, ORTHOGONALS, shift, xOf, yOf } from '../../../grid/cell.ts';
import { cellsBeside, edgeBetween } from '../../../grid/edge.ts';
import { placeAt } from '../../../grid/footprint.ts';
import type { MoveGraph, Stand } from '../../board/move-graph.ts';
import type { DungeonView } from '../../view/schema.ts';
import { isSafe, LINK, type RoadMap, roadMapOf, SPOT, withRoom } from './road-map.ts';

export const DOOR_COST = 2;

/** What a search notes for each stand. Its distance is held plus 1, so that 0 stands for none yet. */
const NOTE = { distance: 0, next: 1, length: 2 } as const;

/**
 * How much movement each space is from a march's goal, by safe ground. It is an A* that runs from the goal towards
 * the first space that it is asked about, and goes on from there only as far as later questions need.
 */
export class Route {
  private readonly roads: RoadMap;
  private readonly openable: Set<number>;
  private readonly goals: { stand: Stand; door: number | undefined }[] = [];
  private aim: { x: number; y: number; toStairs: number } | undefined;
  private notes: Int32Array = new Int32Array(0);
  /** For the few stands whose next step is through a closed door. */
  private readonly doors = new Map<number, number>();
  /** The stands to spread from, by the least that a way through them could cost. Costs are whole numbers. */
  private readonly stacks: number[][] = [];
  private estimate = 0;

  constructor(
    private readonly graph: MoveGraph,
    to: Cell,
    openable: DungeonView['map']['doors'],
  ) {
    this.roads = roadMapOf(graph);
    this.openable = new Set(openable.map(({ id }) => id));
    const { ground } = graph;
    if (ground.isExplored(to)) {
      this.addGoal(to, undefined);
      return;
    }
    // The dark is reached from its threshold, or by opening the door to it.
    for (const near of ORTHOGONALS.map((step) => shift(to, ...step))) {
      const edge = edgeBetween(near, to);
      const door = openable.find(({ edges }) => edges.includes(edge));
      if (!ground.isShut(edge)) this.addGoal(near, undefined);
      for (const doorstep of door?.edges.flatMap(cellsBeside) ?? []) this.addGoal(doorstep, door?.id);
    }
  }

  /** Infinity if there is no safe way. */
  leftFrom(stand: Stand): number {
    this.roads.add(stand);
    if (!this.aim) this.start(stand);
    this.makeRoom();
    const { id } = stand;
    const spaces = this.spacesFromAim(id);
    for (;;) {
      const known = (this.notes[id * NOTE.length + NOTE.distance] || Infinity) - 1;
      const stack = this.stacks[this.estimate];
      if (!stack || known + spaces <= this.estimate) return known;
      const next = stack.pop();
      if (next === undefined) this.estimate++;
      else this.spread(next);
    }
  }

  /** The closed door that is the next step from a space. */
  doorAt(stand: Stand): number | undefined {
    if (this.leftFrom(stand) === Infinity) return undefined;
    return this.doors.get(stand.id);
  }

  /** The stands of one shortest way from there to the goal, or null if there is none. */
  wayFrom(stand: Stand): Stand[] | null {
    if (this.leftFrom(stand) === Infinity) return null;
    const way: Stand[] = [];
    for (let { id } = stand; this.notes[id * NOTE.length + NOTE.distance] !== 1; ) {
      id = this.notes[id * NOTE.length + NOTE.next] as number;
      way.push(this.roads.stands[id] as Stand);
    }
    return way;
  }

  private addGoal(cell: Cell, door: number | undefined): void {
    if (!this.graph.ground.isExplored(cell)) return;
    const stand = this.graph.standAt(placeAt(cell));
    if (stand.firm && isSafe(stand)) this.goals.push({ stand, door });
  }

  private start({ id, place }: Stand): void {
    const toStairs = this.roads.spots[id * SPOT.length + SPOT.toStairs] as number;
    this.aim = { x: xOf(place.cell), y: yOf(place.cell), toStairs };
    for (const { stand } of this.goals) this.roads.add(stand);
    this.notes = new Int32Array(this.roads.stands.length * NOTE.length);
    for (const { stand, door } of this.goals) {
      if (!this.notes[stand.id * NOTE.length + NOTE.distance]) this.lower(stand.id, 0, stand.id, door ?? 0);
    }
  }

  /** The roads grow as they are met, in this search or in another. */
  private makeRoom(): void {
    this.notes = withRoom(this.notes, this.roads.stands.length * NOTE.length);
  }

  /** As the crow flies, or by the nearest stairs at both ends. No walk is shorter. */
  private spacesFromAim(id: number): number {
    const { spots } = this.roads;
    const { x, y, toStairs } = this.aim as NonNullable<Route['aim']>;
    const spot = id * SPOT.length;
    const across = Math.abs((spots[spot + SPOT.x] as number) - x);
    const down = Math.abs((spots[spot + SPOT.y] as number) - y);
    return Math.min(Math.max(across, down), (spots[spot + SPOT.toStairs] as number) + toStairs);
  }

  private spread(id: number): void {
    const { roads } = this;
    const distance = (this.notes[id * NOTE.length + NOTE.distance] as number) - 1;
    // A shorter way to it was found after it was stacked.
    if (distance + this.spacesFromAim(id) < this.estimate) return;
    const spot = id * SPOT.length;
    if (roads.spots[spot + SPOT.end] === 0) {
      roads.listLinks(id);
      this.makeRoom();
    }
    const { notes } = this;
    const { spots, links } = roads;
    const end = spots[spot + SPOT.end] as number;
    for (let link = spots[spot + SPOT.first] as number; link < end; link += LINK.length) {
      const from = links[link + LINK.from] as number;
      const door = links[link + LINK.door] as number;
      const total = distance + (links[link + LINK.cost] as number) + (door === 0 ? 0 : DOOR_COST);
      const known = notes[from * NOTE.length + NOTE.distance] as number;
      if ((known === 0 || total + 1 < known) && (door === 0 || this.openable.has(door)))
        this.lower(from, total, id, door);
    }
  }

  private lower(id: number, distance: number, next: number, door: number): void {
    const { notes, stacks } = this;
    notes[id * NOTE.length + NOTE.distance] = distance + 1;
    notes[id * NOTE.length + NOTE.next] = next;
    if (door !== 0) this.doors.set(id, door);
    else if (this.doors.size > 0) this.doors.delete(id);
    const estimate = distance + this.spacesFromAim(id);
    while (stacks.length <= estimate) stacks.push([]);
    stacks[estimate]?.push(id);
  }
}

/** The closed doors that the party can open: not barred, and not locked unless it holds the key. */
export function openableDoors({ map, keys }: DungeonView): DungeonView['map']['doors'] {
  const isHeld = (lock: DungeonView['keys'][number]): boolean =>
    keys.some((key) => JSON.stringify(key) === JSON.stringify(lock));
  return map.doors.filter(
    ({ open, hidden, barred, lock }) => !open && !hidden && !barred && (!lock || isHeld(lock)),
  );
}

const latest = new WeakMap<MoveGraph, { key: string; route: Route }>();

export function routeTo(view: DungeonView, graph: MoveGraph, to: Cell): Route {
  const openable = openableDoors(view);
  const key = `${to};${openable.map(({ id }) => id)}`;
  const known = latest.get(graph);
  if (known?.key === key) return known.route;
  const route = new Route(graph, to, openable);
  latest.set(graph, { key, route });
  return route;
}
