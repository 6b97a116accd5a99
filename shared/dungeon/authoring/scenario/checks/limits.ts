import { derived } from '../../../../core/memo.ts';
import { errorAt, type Path, type Problem } from '../../../../files/problem.ts';
import { checkNumbers } from '../../../model/content/number-limits.ts';
import type { Scenario } from '../../../model/scenario/schema.ts';
import { MAX_SIDE, type Point } from '../../../model/scenario/vocabulary.ts';
import { scenarioCause } from './causes.ts';

const MAX_EDGES = 2 * MAX_SIDE * MAX_SIDE;
const MAX_REGION_CELLS = 2 * MAX_SIDE * MAX_SIDE;
const MAX_TRAP_CELLS = 64;
const MAX_TRIGGER_PARTS = 50;
const MAX_OWN_ENTRIES = 500;

export const MAX_ENTRIES = {
  tiles: 10_000,
  start: 100,
  doors: 20_000,
  stairs: 2000,
  keys: 100,
  treasure: 5000,
  traps: 2000,
  boulders: 100,
  ramps: 500,
  levers: 500,
  escorts: 20,
  objects: 200,
  regions: 500,
  decor: 50_000,
  monsters: 5000,
  bosses: 500,
  wanderers: 50,
  objectives: 20,
  triggers: 500,
} as const satisfies Partial<Record<keyof Scenario, number>>;

const areaOf = ({ at, to = at }: { at: Point; to?: Point }): number =>
  (Math.abs(at[0] - to[0]) + 1) * (Math.abs(at[1] - to[1]) + 1);

const keysOf = derived((record: object) => Object.keys(record));

function* checkCount(entries: object, limit: number, path: Path): Generator<Problem> {
  const { length: count } = Array.isArray(entries) ? entries : keysOf(entries);
  if (count > limit) yield errorAt(path, scenarioCause('tooManyEntries', { count, limit }));
}

function* checkCounts(scenario: Scenario): Generator<Problem> {
  for (const list of Object.keys(MAX_ENTRIES) as (keyof typeof MAX_ENTRIES)[]) {
    yield* checkCount(scenario[list] ?? [], MAX_ENTRIES[list], [list]);
  }
  for (const list of ['monsters', 'items'] as const) {
    yield* checkCount(scenario.content[list], MAX_OWN_ENTRIES, ['content', list]);
  }
  for (const [index, trigger] of scenario.triggers.entries()) {
    for (const list of ['if', 'then'] as const) {
      yield* checkCount(trigger[list], MAX_TRIGGER_PARTS, ['triggers', index, list]);
    }
  }
}

const edgesIn = derived((segments: Scenario['walls']) => {
  let count = 0;
  for (const { from, to } of segments) count += Math.abs(from[0] - to[0]) + Math.abs(from[1] - to[1]);
  return { count };
});

function* checkExtents(scenario: Scenario): Generator<Problem> {
  for (const layer of ['floor', 'terrain'] as const) {
    for (const [y, row] of scenario[layer].entries()) {
      if (row.length <= MAX_SIDE || [...row].length <= MAX_SIDE) continue;
      yield errorAt([layer, y], scenarioCause('rowTooLong', { limit: MAX_SIDE }));
    }
  }
  if (edgesIn(scenario.walls).count + edgesIn(scenario.doors).count > MAX_EDGES)
    yield errorAt(['walls'], scenarioCause('tooManyEdges'));

  if (scenario.regions.reduce((sum, region) => sum + areaOf(region), 0) > MAX_REGION_CELLS) {
    yield errorAt(['regions'], scenarioCause('regionsTooLarge', { limit: MAX_REGION_CELLS }));
  }
  for (const [index, trap] of scenario.traps.entries()) {
    if (areaOf(trap) <= MAX_TRAP_CELLS) continue;
    yield errorAt(['traps', index], scenarioCause('trapTooLarge', { limit: MAX_TRAP_CELLS }));
  }
}

/** Runs before any layout is built, since every other check takes time in proportion to these sizes. */
export function* checkLimits(scenario: Scenario): Generator<Problem> {
  yield* checkCounts(scenario);
  yield* checkExtents(scenario);
  yield* checkNumbers(scenario.content.dice, ['content', 'dice']);
}
