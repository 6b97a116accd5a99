import PF from 'pathfinding';
import { randomBelow, seededRandom } from '../../shared/core/random.ts';
import { isBlank } from '../../shared/dungeon/model/scenario/vocabulary.ts';
import { type Cell, cellAt, distance, xOf, yOf } from '../../shared/grid/cell.ts';
import { canCross, cellsBeside, type Edge, edgesOf } from '../../shared/grid/edge.ts';
import { Obstacles } from '../../shared/grid/obstacles.ts';
import { Pathfinder } from '../../shared/grid/pathfinder.ts';
import { spread } from '../../shared/grid/paths.ts';
import { generatedDungeon, SEED } from '../games.ts';
import { check, type Measurement, type Row, timesAsFast } from '../row.ts';
import { millisecondsOf, race } from '../timing.ts';

const SIDE = 200;
const TRIPS = 12;
const ROUNDS = 15;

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

  const map = Obstacles.rock(cellAt(0, 0), width, height);
  for (const cell of dungeon.floor) {
    map.setSolid(cell, false);
    for (const edge of edgesOf(cell).filter(dungeon.isWall)) map.addWall(edge);
  }
  const pathfinder = new Pathfinder(map);
  const grid = new PF.Grid(
    rows.map((_, y) => Array.from({ length: width }, (_, x) => Number(!dungeon.isFloor(cellAt(x, y))))),
  );
  const peer = new PF.AStarFinder({ diagonalMovement: PF.DiagonalMovement.IfAtMostOneObstacle });

  function timeOurs(trip: Trip): number {
    let path: Cell[] | null = null;
    const time = millisecondsOf(() => {
      path = pathfinder.pathBetween(trip.from, trip.to);
    });
    check(dungeon.isShortest(path, trip), 'Our path is not a shortest one.');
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

  const times = race(ROUNDS, { ours: meanOf(timeOurs), peer: meanOf(timePeer) });
  const notes = {
    'times as fast': times.peer / times.ours,
    map: `${width}×${height}`,
    'floor cells': dungeon.floor.size,
    'mean steps': meanOf(({ steps }) => steps)(),
  };
  return { ...times, notes };
}

export const rows: Row[] = [
  {
    name: 'path: across a 200×200 dungeon, against the A* of pathfinding',
    unit: 'ms',
    target: timesAsFast(3),
    measure,
  },
];
