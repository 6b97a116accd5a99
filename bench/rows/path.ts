import PF from 'pathfinding';
import { randomBelow, seededRandom } from '../../shared/core/random.ts';
import type { Ground } from '../../shared/dungeon/board/board.ts';
import { MoveGraph } from '../../shared/dungeon/board/move-graph.ts';
import { Mover } from '../../shared/dungeon/board/mover.ts';
import { waysWithin } from '../../shared/dungeon/board/routes.ts';
import { isBlank } from '../../shared/dungeon/model/scenario/vocabulary.ts';
import { DEFAULT_OPTIONS } from '../../shared/dungeon/model/setup.ts';
import { Route } from '../../shared/dungeon/shortcuts/march/route.ts';
import { groundSeenIn } from '../../shared/dungeon/view/board.ts';
import type { MapView } from '../../shared/dungeon/view/schema.ts';
import { type Cell, cellAt, distance, xOf, yOf } from '../../shared/grid/cell.ts';
import { canCross, cellsBeside, type Edge, edgesOf } from '../../shared/grid/edge.ts';
import { placeAt } from '../../shared/grid/footprint.ts';
import { spread } from '../../shared/grid/paths.ts';
import { generatedDungeon, SEED } from '../games.ts';
import { check, type Measurement, type Row, timesAsFast } from '../row.ts';
import { millisecondsOf, race } from '../timing.ts';

const SIDE = 200;
const TRIPS = 12;
const ROUNDS = 15;
/** The movement of a hero of speed 5 who runs. */
const A_RUN = 10;

interface Trip {
  from: Cell;
  to: Cell;
  /** By a plain breadth-first search. */
  steps: number;
}

/** The peer knows no wall between two floor cells, so both are given the floor alone, with every door open. */
class Dungeon {
  readonly floor: Set<Cell>;

  constructor(rows: readonly string[]) {
    const cells = rows.flatMap((row, y) => [...row].flatMap((key, x) => (isBlank(key) ? [] : cellAt(x, y))));
    this.floor = new Set(cells);
  }

  readonly isFloor = (cell: Cell): boolean => this.floor.has(cell);
  readonly isWall = (edge: Edge): boolean => !cellsBeside(edge).every(this.isFloor);

  /** The ground that a march reads from a view of this floor. */
  ground(): Ground {
    const cells = [...this.floor];
    const map = {
      tiles: [{ id: 0, name: {}, theme: 'crypt', cells, picture: null, hidden: false }],
      walls: cells.flatMap(edgesOf).filter(this.isWall),
      doors: [],
      terrain: [],
      stairs: [],
      traps: [],
      rollers: [],
    } as Partial<MapView>;
    return groundSeenIn({ map: map as MapView, outdoor: false });
  }

  /** Each joins two cells that lie at least three quarters of the map apart. */
  drawTrips(): Trip[] {
    const holder = { random: seededRandom(SEED) };
    const cells = [...this.floor];
    const trips: Trip[] = [];
    for (let tries = 0; trips.length < TRIPS; tries++) {
      check(tries < TRIPS * 20, 'No path crosses the dungeon.');
      const from = cells[randomBelow(holder, cells.length)] as Cell;
      const far = [...spread(from, this.isFloor, this.isWall)].filter(
        ([cell]) => distance(from, cell) >= SIDE * 0.75,
      );
      const end = far.length > 0 && far[randomBelow(holder, far.length)];
      if (end) trips.push({ from, to: end[0], steps: end[1] });
    }
    return trips;
  }

  countWithin(from: Cell, most: number): number {
    let count = 0;
    for (const [, steps] of spread(from, this.isFloor, this.isWall)) {
      if (steps > most) break;
      count++;
    }
    return count;
  }

  isShortest(path: Cell[] | null, { from, to, steps }: Trip): boolean {
    const isStep = (a: Cell, b: Cell): boolean =>
      distance(a, b) === 1 && canCross(a, xOf(b) - xOf(a), yOf(b) - yOf(a), this.isWall);
    if (path?.length !== steps || path.at(-1) !== to) return false;
    return path.every((cell, index) => isStep(path[index - 1] ?? from, cell));
  }
}

async function measure(): Promise<Measurement> {
  const { floor: rows } = generatedDungeon(SIDE);
  const [width, height] = [Math.max(...rows.map((row) => row.length)), rows.length];
  const dungeon = new Dungeon(rows);
  const trips = dungeon.drawTrips();

  const ground = dungeon.ground();
  const newGraph = (): MoveGraph => new MoveGraph(ground, [1, 1], {});
  const matrix = rows.map((_, y) =>
    Array.from({ length: width }, (_, x) => Number(!dungeon.isFloor(cellAt(x, y)))),
  );
  const [graph, grid] = [newGraph(), new PF.Grid(matrix)];
  const peer = new PF.AStarFinder({ diagonalMovement: PF.DiagonalMovement.IfAtMostOneObstacle });

  function timeOurs(trip: Trip, on: MoveGraph): number {
    let path: Cell[] | null = null;
    const time = millisecondsOf(() => {
      const way = new Route(on, trip.to, []).wayFrom(on.standAt(placeAt(trip.from)));
      path = way?.map(({ place }) => place.cell) ?? null;
    });
    check(dungeon.isShortest(path, trip), 'Our path is not a shortest one.');
    return time;
  }
  /** What one figure is offered: a way to every space that it could run to. */
  function timeOneMove({ from }: Trip): number {
    const piece = {
      id: 'a',
      side: 'heroes',
      cells: [from],
      turned: false,
      life: 1,
      escort: false,
      soaring: false,
      inside: null,
      traits: {},
    } as const;
    const board = { ground, pieces: [piece], holds: [], options: DEFAULT_OPTIONS };
    let found = 0;
    const time = millisecondsOf(() => {
      found = waysWithin(new Mover(board, piece), A_RUN).length;
    });
    check(found === dungeon.countWithin(from, A_RUN), 'A move does not reach the spaces that it should.');
    return time;
  }
  function timePeer({ from, to, steps }: Trip): number {
    // The peer spoils its grid. The copy that it needs for each search is not counted against it.
    const copy = grid.clone();
    return millisecondsOf(() => {
      const path = peer.findPath(xOf(from), yOf(from), xOf(to), yOf(to), copy);
      check(path.length > steps, 'The peer is not on the same map.');
    });
  }
  const meanOf = (figure: (trip: Trip) => number) => (): number =>
    trips.reduce((sum, trip) => sum + figure(trip), 0) / TRIPS;

  const times = race(ROUNDS, {
    ours: meanOf((trip) => timeOurs(trip, graph)),
    peer: meanOf(timePeer),
    oneMove: meanOf(timeOneMove),
  });
  const first = race(3, {
    ours: meanOf((trip) => timeOurs(trip, newGraph())),
    peer: meanOf((trip) => millisecondsOf(() => new PF.Grid(matrix)) + timePeer(trip)),
  });
  const notes = {
    'times as fast': times.peer / times.ours,
    'the first search, with its graph': first.ours,
    "the peer's, with its grid": first.peer,
    'all the ways of one move': times.oneMove,
    map: `${width}×${height}`,
    'floor cells': dungeon.floor.size,
    'mean steps': meanOf(({ steps }) => steps)(),
  };
  return { ours: times.ours, peer: times.peer, notes };
}

export const rows: Row[] = [
  {
    name: 'path: the search of a march across a 200×200 dungeon, against the A* of pathfinding',
    unit: 'ms',
    target: timesAsFast(3),
    measure,
  },
];
