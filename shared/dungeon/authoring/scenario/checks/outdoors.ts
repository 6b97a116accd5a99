import { memo } from '../../../../core/memo.ts';
import { errorAt, excerpt, type Problem, warningAt } from '../../../../files/problem.ts';
import { shift } from '../../../../grid/cell.ts';
import type { Pack } from '../../../model/content/schema.ts';
import type { Scenario } from '../../../model/scenario/schema.ts';
import { type Point, ZONE_SIDE } from '../../../model/scenario/vocabulary.ts';
import { pointText, scenarioCause } from './causes.ts';
import type { GroundTile } from './survey.ts';
import { type Ground, wholeSurvey } from './survey.ts';

/** The top left corner of a tile that is a full square of the right size. */
function zoneCorner(layout: Ground, { cells }: GroundTile): Point | undefined {
  const [first] = cells;
  if (first === undefined || cells.length !== ZONE_SIDE * ZONE_SIDE) return undefined;
  const isSquare = cells.every(
    (cell, index) => cell === shift(first, index % ZONE_SIDE, Math.floor(index / ZONE_SIDE)),
  );
  return isSquare ? layout.pointOf(first) : undefined;
}

/** V8.3 */
function* checkZones(layout: Ground): Generator<Problem> {
  let gridCorner: Point | undefined;
  for (const tile of layout.tiles) {
    const path = ['tiles', tile.key];
    const name = excerpt(tile.key);
    const corner = zoneCorner(layout, tile);
    if (!corner) {
      yield errorAt(path, scenarioCause('notAZone', { name }), 'key');
      continue;
    }
    gridCorner ??= corner;
    if ((corner[0] - gridCorner[0]) % ZONE_SIDE === 0 && (corner[1] - gridCorner[1]) % ZONE_SIDE === 0)
      continue;
    yield errorAt(path, scenarioCause('zoneOffGrid', { name, at: pointText(gridCorner) }), 'key');
  }
}

const zoneProblems = memo<Problem[]>();

/** V8.1: outdoors traps are ambushes, and nowhere else. */
export function* checkOutdoors(
  scenario: Scenario,
  _pack: Pack,
  survey = wholeSurvey(scenario),
): Generator<Problem> {
  if (scenario.outdoor)
    yield* zoneProblems(scenario.floor, [scenario.tiles], () => [...checkZones(survey.ground)]);
  for (const [index, { kind }] of scenario.traps.entries()) {
    const path = ['traps', index];
    if (kind === 'ambush' && !scenario.outdoor) yield errorAt(path, scenarioCause('ambushIndoors'));
    if (kind !== 'ambush' && scenario.outdoor) yield warningAt(path, scenarioCause('trapOutdoors'));
  }
}
