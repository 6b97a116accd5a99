import type { Message } from '../../core/message.ts';
import { isError, type Problem } from '../../files/problem.ts';
import { plainCause } from '../authoring/editor/findings.ts';
import { extentOf } from '../authoring/editor/motion.ts';
import { checkFloor } from '../authoring/scenario/checks/floor.ts';
import { checkLimits } from '../authoring/scenario/checks/limits.ts';
import { pointOfProblem } from '../authoring/scenario/checks/locate.ts';
import { checkNames } from '../authoring/scenario/checks/names.ts';
import { checkOutdoors } from '../authoring/scenario/checks/outdoors.ts';
import { checkPlacement } from '../authoring/scenario/checks/placement.ts';
import { checkSegments } from '../authoring/scenario/checks/segments.ts';
import { isExplored, layoutIn } from '../board/ground.ts';
import type { Pack } from '../model/content/schema.ts';
import { EDITED_LISTS, type MapEdit } from '../model/map-edit.ts';
import { message } from '../model/messages/index.ts';
import type { Scenario } from '../model/scenario/schema.ts';
import { MAX_SIDE, type Point } from '../model/scenario/vocabulary.ts';
import type { DungeonState } from '../model/state.ts';
import { standsFree } from '../rules/figures/placement.ts';
import { allFigures, cellsOf, nameOf } from '../rules/figures/stats.ts';
import { objectSpec } from '../rules/quest/object-fates.ts';
import { type Entry, lacking, listIn, swapIn } from './entries.ts';
import { isLaid, standingDungeon } from './standing.ts';
import { partName } from './summary.ts';

type Check = (scenario: Scenario, pack: Pack) => Iterable<Problem>;

const OF_THE_QUEST = ['objectives', 'triggers', 'regions', 'bosses'];

/** Play leaves things that a scenario may not have, such as rubble on a start space, so only a new fault counts. */
function refuseNewFault(checks: Check[], before: Scenario, after: Scenario, pack: Pack): Message | null {
  const keyOf = (scenario: Scenario, problem: Problem): string =>
    `${problem.cause.code} ${problem.path[0]} ${pointOfProblem(scenario, problem)}`;
  for (const check of checks) {
    const faults = [...check(after, pack)].filter(isError);
    if (faults.length === 0) continue;
    const known = new Set([...check(before, pack)].map((problem) => keyOf(before, problem)));
    const fault = faults.find((problem) => !known.has(keyOf(after, problem)));
    if (!fault) continue;
    const part = String(fault.path[0]);
    if (OF_THE_QUEST.includes(part) && !fault.path.includes('powers')) return message('refuse.edit.quest');
    return message('refuse.edit.fault', { part: partName(part), cause: plainCause(fault.cause) });
  }
  return null;
}

/** The dungeon must lie whole on the sheet that the edit was drawn on. */
export function refuseOrigin(scenario: Scenario, { origin }: MapEdit): Message | null {
  const { at = origin, to = origin } = extentOf(scenario) ?? {};
  const start = scenario.start[0] ?? origin;
  const fits = (axis: 0 | 1): boolean =>
    at[axis] - start[axis] + origin[axis] >= 0 && to[axis] - start[axis] + origin[axis] < MAX_SIDE;
  return fits(0) && fits(1) ? null : message('refuse.edit.offSheet', { limit: MAX_SIDE });
}

/** The heroes may have taken the chest that the referee is moving. */
export function refuseStale(state: DungeonState, edit: MapEdit): Message | null {
  const standing = standingDungeon(state);
  const isStale = EDITED_LISTS.some(
    (list) => lacking(listIn(standing, list), swapIn(edit, list).removed).length > 0,
  );
  return isStale ? message('refuse.edit.stale') : null;
}

function pointsOf(entry: Entry): Point[] {
  if (!('from' in entry)) return 'to' in entry ? [entry.at, entry.to] : [entry.at];
  // The ends of a wall are corners, which touch the spaces before them too.
  return [entry.from, entry.to].flatMap(([x, y]): Point[] => [
    [x, y],
    [x - 1, y],
    [x, y - 1],
    [x - 1, y - 1],
  ]);
}

/** An open question holds work that was planned on the known floor as it is. */
export function refuseInMidAction(state: DungeonState, after: DungeonState, edit: MapEdit): Message | null {
  if (!state.question) return null;
  const { floor = [], terrain = [] } = edit;
  const entries = EDITED_LISTS.flatMap((list): Entry[] => {
    const { removed, added } = swapIn(edit, list);
    return [...removed, ...added];
  });
  const points = [...[...floor, ...terrain].map(({ at }) => at), ...entries.flatMap(pointsOf)];
  const isInPlay = points.some((at) => isLaid(state, at) || isLaid(after, at));
  return isInPlay || floor.some(({ mark }) => mark === null) ? message('refuse.edit.midAction') : null;
}

/** Comes before any layout is built, since that takes time in proportion to these sizes. */
export const refuseTooLarge = ({ setup }: DungeonState, edited: Scenario): Message | null =>
  refuseNewFault([checkLimits], setup.scenario, edited, setup.pack);

/** A figure that the edit would leave in rock, on an obstacle, across a wall or in the fog. */
function refuseBuried(state: DungeonState, after: DungeonState): Message | null {
  const layout = layoutIn(after);
  const buried = [
    ...allFigures(state).filter((figure) => standsFree(state, figure) && !standsFree(after, figure)),
    ...state.stowed
      .map(({ monster }) => monster)
      .filter((monster) => !cellsOf(state, monster).every((cell) => isLaid(after, layout.pointOf(cell)))),
  ];
  if (buried[0]) return message('refuse.edit.buried', { who: nameOf(state, buried[0]) });
  const keeper = state.heroes.find(
    ({ familiar }) => familiar !== null && isExplored(state, familiar) && !isExplored(after, familiar),
  );
  if (keeper) return message('refuse.edit.familiar', { who: nameOf(state, keeper) });
  const lost = state.objects?.find(
    ({ cell, fate }) => fate === 'whole' && isExplored(state, cell) && !isExplored(after, cell),
  );
  if (lost) return message('refuse.edit.object', { object: objectSpec(state, lost.id)?.name ?? {} });
  const isRollerBuried = after.rollers.some(({ cells }) => cells.some((cell) => !layout.tileAt(cell)));
  return isRollerBuried ? message('refuse.edit.roller') : null;
}

/** What would spoil the game in progress. A room that nothing leads to does not: its door may come next. */
export function refuseBroken(state: DungeonState, after: DungeonState): Message | null {
  const { scenario, pack } = state.setup;
  const [stood, stands] = [standingDungeon(state), standingDungeon(after)];
  return (
    refuseBuried(state, after) ??
    refuseNewFault([checkFloor, checkNames], scenario, after.setup.scenario, pack) ??
    refuseNewFault([checkOutdoors, checkSegments, checkPlacement], stood, stands, pack)
  );
}
