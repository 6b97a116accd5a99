import { errorAt, type Problem } from '../../../../files/problem.ts';
import { type Cell, neighbours } from '../../../../grid/cell.ts';
import { layoutOf } from '../../../model/scenario/layout.ts';
import type { Scenario } from '../../../model/scenario/schema.ts';
import { pointText, scenarioCause } from './causes.ts';
import { LARGEST_PARTY } from './party-sizes.ts';
import { caveInCells, keysByCell, reachableCells } from './reach.ts';

/** Spaces that a hero could walk to, and that are cut off from that hero's start by all the rubble. */
function cellsCutOff(scenario: Scenario, extraRubble: Set<Cell>): Set<Cell> {
  const lost = new Set<Cell>();
  const covered = new Set<Cell>();
  for (const point of scenario.start.slice(0, LARGEST_PARTY)) {
    const start = layoutOf(scenario).cellOf(point);
    if (covered.has(start)) continue;
    // Keys are the party's, so a lock is no wall here. A key that is cut off is a lost space like any other.
    const fromStart = { from: [start], ignoreLocks: true };
    const after = reachableCells(scenario, { ...fromStart, extraRubble });
    for (const cell of reachableCells(scenario, fromStart)) {
      covered.add(cell);
      if (!after.has(cell) && !extraRubble.has(cell)) lost.add(cell);
    }
  }
  if (lost.size > 0) return lost;

  // Rubble can also leave a key's own door as the only way to it.
  const withKeys = reachableCells(scenario, { extraRubble });
  const keysLost = [...keysByCell(scenario).keys()].some((cell) => covered.has(cell) && !withKeys.has(cell));
  const isLost = (cell: Cell): boolean => !withKeys.has(cell) && !extraRubble.has(cell);
  return keysLost ? new Set([...covered].filter(isLost)) : lost;
}

/** V5: no rubble may cut off a hero or an objective, even with every cave-in sprung. */
export function* checkCaveIns(scenario: Scenario): Generator<Problem> {
  const rubble = caveInCells(scenario);
  if (rubble.size === 0) return;
  const layout = layoutOf(scenario);
  const lost = cellsCutOff(scenario, rubble);
  const keys = keysByCell(scenario);
  for (const [index, trap] of scenario.traps.entries()) {
    if (trap.kind !== 'caveIn') continue;
    const cell = layout.cellOf(trap.at);
    const cutOff = keys.has(cell) ? cell : neighbours(cell).find((beside) => lost.has(beside));
    if (cutOff === undefined) continue;
    yield errorAt(
      ['traps', index],
      scenarioCause('caveInCutsOff', { at: pointText(layout.pointOf(cutOff)) }),
    );
  }
}
