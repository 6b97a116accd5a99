import { reject } from '../../../files/bad-file.ts';
import type { Cell } from '../../../grid/cell.ts';
import { cellsBeside, edgesOf } from '../../../grid/edge.ts';
import { blocksMovement } from '../../model/terrain.ts';
import { importCause } from './causes.ts';
import { best, flood, piecesOf, type Steps } from './flood.ts';
import type { Plan } from './plan.ts';
import type { PlannedTile } from './tiles.ts';

export const PARTY = 4;
export const LEAST_FLOOR = PARTY + 1;

/** How the heroes get everywhere. */
export interface Ways {
  start: Cell[];
  stairs: [Cell, Cell][];
  /** Floor that they cannot get to, and that is no longer the plan's. */
  leftOut: Cell[];
  /** One step, by stairs too. */
  steps: Steps;
}

const farthestFrom = (plan: Plan, cell: Cell): Cell =>
  [...flood([cell], plan.stepsFrom).keys()].at(-1) ?? cell;

const hasDoor = (plan: Plan, cell: Cell): boolean => edgesOf(cell).some((edge) => plan.doors.has(edge));

/** A pocket of rock inside a loop of corridors can be larger than the loop, but it has no doors. */
function mainPiece(plan: Plan, pieces: Cell[][]): Cell[] | undefined {
  return best(pieces, (cells) => cells.length * (1 + cells.filter((cell) => hasDoor(plan, cell)).length));
}

/** The four nearest squares, on this side of any door if there is room. Terrain gives way to them. */
function startRound(plan: Plan, entrance: Cell): Cell[] {
  const near = [plan.openStepsFrom, plan.stepsFrom].flatMap((steps) => [
    ...flood([entrance], steps, PARTY).keys(),
  ]);
  const start = [...new Set(near)].slice(0, PARTY);
  for (const cell of start) plan.terrain.delete(cell);
  return start;
}

/** Each piece gets a staircase from the far end of the one before. */
function stairsThrough(plan: Plan, pieces: Cell[][], start: Cell[]): [Cell, Cell][] {
  const stairs: [Cell, Cell][] = [];
  let arrival = start[0] ?? 0;
  for (const [first = 0] of pieces) {
    stairs.push([farthestFrom(plan, arrival), first]);
    arrival = first;
  }
  for (const cell of stairs.flat()) plan.terrain.delete(cell);
  return stairs;
}

/** Chooses the start, and leaves out or links the floor that is cut off from it. With null, it guesses which. */
export function findWays(plan: Plan, withStairs: boolean | null): Ways {
  const pieces = piecesOf(plan.floor, plan.stepsFrom);
  const roomy = pieces.filter((cells) => cells.length >= LEAST_FLOOR);
  const entered = roomy.find((cells) => plan.entrance !== undefined && cells.includes(plan.entrance));
  const main = entered ?? mainPiece(plan, roomy);
  if (!main) {
    const count = best(pieces, (cells) => cells.length)?.length ?? reject(importCause('noFloor'));
    reject(importCause('tooLittleFloor', { count, needed: LEAST_FLOOR }));
  }
  if (!entered) plan.warn('startGuessed');
  const start = startRound(plan, (entered && plan.entrance) ?? farthestFrom(plan, main[0] ?? 0));

  const rock = new Set(
    pieces.filter((cells) => cells !== main && cells.every((cell) => plan.rock.has(cell))),
  );
  for (const cell of [...rock].flat()) plan.floor.delete(cell);
  const wantsStairs = (cells: Cell[]): boolean =>
    withStairs ??
    (!plan.isFloorGuessed || (plan.mayHoldStoreys && cells.some((cell) => hasDoor(plan, cell))));
  const linked = roomy.filter((cells) => cells !== main && !rock.has(cells) && wantsStairs(cells));
  const kept = new Set([main, ...linked]);
  const dropped = pieces.filter((cells) => !kept.has(cells) && !rock.has(cells));
  const leftOut = dropped.flat();
  for (const cell of leftOut) plan.floor.delete(cell);
  if (dropped.length > 0) plan.warn('unreachable', { parts: dropped.length, cells: leftOut.length });

  const stairs = stairsThrough(plan, linked, start);
  if (stairs.length > 0) plan.warn('linked', { count: stairs.length });
  const otherEnd = new Map(stairs);
  const steps: Steps = (cell) => [...plan.stepsFrom(cell), ...[otherEnd.get(cell) ?? []].flat()];
  return { start, stairs, leftOut, steps };
}

/** The step before each cell, on a way from the start that crosses the fewest obstacles. */
function cheapestWays({ start, steps }: Ways, isObstacle: (cell: Cell) => boolean): Map<Cell, Cell | null> {
  const before = new Map<Cell, Cell | null>(start.map((cell) => [cell, null]));
  for (let wave = [...start]; wave.length > 0; ) {
    const nextWave: Cell[] = [];
    for (const cell of wave) {
      for (const next of steps(cell).filter((each) => !before.has(each))) {
        before.set(next, cell);
        (isObstacle(next) ? nextWave : wave).push(next);
      }
    }
    wave = nextWave;
  }
  return before;
}

/** Other tools' water is for wading, and here it bars the way. Mud takes its place wherever heroes must cross. */
export function makeFords(plan: Plan, ways: Ways, tiles: readonly PlannedTile[]): void {
  const isObstacle = (cell: Cell): boolean => blocksMovement(plan.terrain.get(cell));
  const before = cheapestWays(ways, isObstacle);
  const needed = [
    ...[...plan.floor].filter((cell) => !isObstacle(cell)),
    ...[...plan.doors.keys()].filter((edge) => plan.joinsFloor(edge)).flatMap(cellsBeside),
    ...tiles.flatMap(({ cells }) => (cells.every(isObstacle) ? cells.slice(0, 1) : [])),
  ];
  const walked = new Set(needed);
  for (const cell of walked) walked.add(before.get(cell) ?? cell);
  const fords = [...walked].filter(isObstacle);
  for (const cell of fords) {
    if (plan.terrain.get(cell) === 'water') plan.terrain.set(cell, 'mud');
    else plan.terrain.delete(cell);
  }
  if (fords.length > 0) plan.warn('fords', { count: fords.length });
}
