import { shifted } from '../authoring/editor/motion.ts';
import type { Scenario } from '../model/scenario/schema.ts';
import type { Point } from '../model/scenario/vocabulary.ts';

/** The same map, with its first start space at that point of the editor's sheet. */
export function withStartAt(scenario: Scenario, [x, y]: Point): Scenario {
  const [left, top] = scenario.start[0] ?? [0, 0];
  return x === left && y === top ? scenario : shifted(scenario, [x - left, y - top]);
}
