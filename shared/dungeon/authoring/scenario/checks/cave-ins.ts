import { errorAt, type Problem } from '../../../../files/problem.ts';
import { type Cell, neighbours } from '../../../../grid/cell.ts';
import type { Pack } from '../../../model/content/schema.ts';
import type { Scenario } from '../../../model/scenario/schema.ts';
import { pointText, scenarioCause } from './causes.ts';
import { LARGEST_PARTY } from './party-sizes.ts';
import { caveInCells, keysByCell, Reach } from './reach.ts';
import type { Survey } from './survey.ts';

/** Tells the spaces that a hero could walk to, and that are cut off from that hero's start by all the rubble. */
function cutOffBy(extraRubble: Set<Cell>, scenario: Scenario, survey: Survey): (cell: Cell) => boolean {
  const walks: { before: Reach; after: Reach }[] = [];
  const isCovered = (cell: Cell): boolean => walks.some(({ before }) => before.has(cell));
  for (const point of scenario.start.slice(0, LARGEST_PARTY)) {
    const start = survey.ground.cellOf(point);
    if (isCovered(start)) continue;
    // Keys are the party's, so a lock is no wall here. A key that is cut off is a lost space like any other.
    const fromStart = { from: [start], ignoreLocks: true };
    const after = new Reach(scenario, survey, { ...fromStart, extraRubble });
    walks.push({ before: new Reach(scenario, survey, fromStart), after });
  }
  const sizeWithoutRubble = (reach: Reach): number =>
    reach.size - [...extraRubble].filter((cell) => reach.has(cell)).length;
  if (walks.some(({ before, after }) => sizeWithoutRubble(before) > sizeWithoutRubble(after)))
    return (cell) =>
      !extraRubble.has(cell) && walks.some(({ before, after }) => before.has(cell) && !after.has(cell));

  // Rubble can also leave a key's own door as the only way to it.
  const withKeys = new Reach(scenario, survey, { extraRubble });
  const keysLost = [...keysByCell(scenario, survey).keys()].some(
    (cell) => isCovered(cell) && !withKeys.has(cell),
  );
  return (cell) => keysLost && isCovered(cell) && !withKeys.has(cell) && !extraRubble.has(cell);
}

/** V5: no rubble may cut off a hero or an objective, even with every cave-in sprung. */
export function* checkCaveIns(scenario: Scenario, _pack: Pack, survey: Survey): Generator<Problem> {
  const rubble = caveInCells(scenario, survey);
  if (rubble.size === 0) return;
  const layout = survey.ground;
  const isLost = cutOffBy(rubble, scenario, survey);
  const keys = keysByCell(scenario, survey);
  for (const [index, trap] of scenario.traps.entries()) {
    if (trap.kind !== 'caveIn') continue;
    const cell = layout.cellOf(trap.at);
    const cutOff = keys.has(cell) ? cell : neighbours(cell).find(isLost);
    if (cutOff === undefined) continue;
    yield errorAt(
      ['traps', index],
      scenarioCause('caveInCutsOff', { at: pointText(layout.pointOf(cutOff)) }),
    );
  }
}
