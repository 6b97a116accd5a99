import { reject } from '../../../files/bad-file.ts';
import { importCause } from './causes.ts';
import { keepEnclosedFloor, warnOfLostDoors } from './enclosed.ts';
import type { Spot, WallLines } from './lines.ts';
import { MAX_MAP_CELLS, type Plan } from './plan.ts';
import { solidRockOf } from './solid-rock.ts';
import { joinThinWays } from './thin-ways.ts';

// What Universal VTT and Foundry share: their files have lines, and no floor.

const MAX_SEGMENTS = 200_000;

export function checkSegmentCount(count: number): void {
  if (count > MAX_SEGMENTS) reject(importCause('tooMany', { what: 'segments', limit: MAX_SEGMENTS }));
}

/** Rejects lines that would take too long to lay on a map of that size. */
export function checkLines(lines: readonly (readonly Spot[])[], size: Spot): void {
  checkSegmentCount(lines.reduce((sum, line) => sum + Math.max(0, line.length - 1), 0));
  const steps = lines.flatMap((line) =>
    line.map(({ x, y }, index) => {
      const before = line[index - 1] ?? { x, y };
      return Math.min(size.x, Math.abs(x - before.x)) + Math.min(size.y, Math.abs(y - before.y));
    }),
  );
  if (steps.reduce((sum, step) => sum + step, 0) > MAX_MAP_CELLS) {
    reject(importCause('tooMany', { what: 'cells', limit: MAX_MAP_CELLS }));
  }
}

/** Gives a plan that has its walls and doors the floor that they enclose. */
export function findFloor(plan: Plan, lines: WallLines, keepOutside: boolean | null): void {
  plan.floor = new Set(plan.cells());
  keepEnclosedFloor(plan, keepOutside);
  joinThinWays(plan, lines);
  warnOfLostDoors(plan);
  plan.rock = solidRockOf(plan);
  plan.warn('floorFromWalls', { outside: String(plan.outside) });
}
