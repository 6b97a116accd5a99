import { errorAt, type Path, type Problem, pathText } from '../../../../files/problem.ts';
import { cellsBeside, type Edge } from '../../../../grid/edge.ts';
import type { Pack } from '../../../model/content/schema.ts';
import type { Scenario } from '../../../model/scenario/schema.ts';
import type { Point } from '../../../model/scenario/vocabulary.ts';
import { pointText, scenarioCause } from './causes.ts';
import { type Ground, wholeSurvey } from './survey.ts';

function* checkSegment(layout: Ground, segment: { from: Point; to: Point }, path: Path): Generator<Problem> {
  const ends = { from: pointText(segment.from), to: pointText(segment.to) };
  const edges = layout.edgesAlong(segment);
  if (edges.length === 0) yield errorAt(path, scenarioCause('notOnGridLine', ends));
  const rock = edges.flatMap(cellsBeside).find((cell) => !layout.tileAt(cell));
  if (rock === undefined) return;
  yield errorAt(path, scenarioCause('noFloorBeside', { ...ends, at: pointText(layout.pointOf(rock)) }));
}

/** Walls and doors. */
export function* checkSegments(
  scenario: Scenario,
  _pack: Pack,
  survey = wholeSurvey(scenario),
): Generator<Problem> {
  const layout = survey.ground;
  for (const [index, wall] of survey.entries('walls')) yield* checkSegment(layout, wall, ['walls', index]);

  const firstDoorOn = new Map<Edge, number>();
  for (const [index, spec] of survey.entries('doors')) {
    const edges = layout.edgesAlong(spec);
    const path = ['doors', index];
    yield* checkSegment(layout, spec, path);
    if (spec.kind === 'secret' && edges.length > 1) {
      yield errorAt(path, scenarioCause('wideSecretDoor', { width: edges.length }));
    }
    const other = edges.map((edge) => firstDoorOn.get(edge)).find((found) => found !== undefined);
    if (other !== undefined) {
      yield errorAt(path, scenarioCause('doorsOverlap', { other: pathText(['doors', other]) }));
    }
    for (const edge of edges) firstDoorOn.set(edge, other ?? index);
  }
}
