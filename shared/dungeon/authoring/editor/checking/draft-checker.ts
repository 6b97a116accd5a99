import { derived, memo } from '../../../../core/memo.ts';
import type { Problem } from '../../../../files/problem.ts';
import type { Cell } from '../../../../grid/cell.ts';
import type { Pack } from '../../../model/content/schema.ts';
import type { Scenario } from '../../../model/scenario/schema.ts';
import { TERRAIN_BY_CHARACTER } from '../../../model/terrain.ts';
import { type Check, checkScenario } from '../../scenario/checks/check-scenario.ts';
import { checkFigures } from '../../scenario/checks/figures.ts';
import { checkFloor } from '../../scenario/checks/floor.ts';
import { checkNames } from '../../scenario/checks/names.ts';
import { checkPlacement } from '../../scenario/checks/placement.ts';
import { checkSegments } from '../../scenario/checks/segments.ts';
import { allEntries, type Survey } from '../../scenario/checks/survey.ts';
import { type Finding, findingsAmong } from '../findings.ts';
import { cellOf, pointOf, rectangleRound } from '../layers.ts';
import { planOf, tileKeysOf } from '../plan.ts';
import { firstCellsOf, keptOnFloor } from '../rows.ts';
import { boundsOf, PLACED_LISTS } from '../things.ts';
import { Areas, AreaWalk } from './areas.ts';
import { LocalCheck, type Locality } from './local-check.ts';

const rectangleOfTile = derived((cells: readonly Cell[]) => rectangleRound(cells.map(pointOf)));
const CLAIMING_NO_SPACE: readonly string[] = ['walls', 'doors', 'decor', 'regions'];

const LOCALITIES = new Map<Check, Locality>([
  [
    checkNames,
    {
      lists: ['doors', 'treasure', 'monsters', 'traps'],
      everywhere: ({ keys, bosses }) => [keys, bosses],
      sphereOf: () => null,
    },
  ],
  [
    checkSegments,
    {
      lists: ['walls', 'doors'],
      sphereOf: (entry, _scenario, pack) => (entry.list === 'doors' ? boundsOf(entry, pack) : null),
    },
  ],
  [
    checkPlacement,
    {
      lists: PLACED_LISTS,
      sphereOf: (entry, _scenario, pack) =>
        CLAIMING_NO_SPACE.includes(entry.list) ? null : boundsOf(entry, pack),
    },
  ],
  [
    checkFigures,
    {
      lists: ['monsters'],
      // Figures are counted tile by tile.
      sphereOf({ value }, scenario) {
        const tile = 'at' in value && planOf(scenario).tileAt(cellOf(value.at));
        return tile ? rectangleOfTile(tile.cells) : null;
      },
    },
  ],
]);

const floorVerdicts = memo<boolean>();

/** The tools leave the floor sound, so its check runs only on a draft that came in otherwise. */
function isFloorSound({ floor, terrain, tiles }: Scenario): boolean {
  return floorVerdicts(floor, [terrain, tiles], () => {
    const [used, keys] = [firstCellsOf(floor), tileKeysOf(tiles)];
    const isKnown = [...firstCellsOf(terrain).keys()].every((mark) =>
      Object.hasOwn(TERRAIN_BY_CHARACTER, mark),
    );
    const isTiled = used.size === keys.length && keys.every((key) => used.has(key));
    return isKnown && isTiled && keptOnFloor(terrain, floor) === terrain;
  });
}

/** Checks one draft after each stroke. It finds what `findingsOf` would, but looks again only where something changed. */
export class DraftChecker {
  private readonly localChecks = new Map(
    [...LOCALITIES].map(([check, locality]) => [check, new LocalCheck(check, locality)]),
  );
  private areas: Areas | undefined;

  /** The pack must hold the draft's own content. */
  findingsOf(scenario: Scenario, pack: Pack): Finding[] {
    const survey = this.surveyOf(scenario);
    const run = (check: Check): Iterable<Problem> => {
      if (check === checkFloor && isFloorSound(scenario)) return [];
      return this.localChecks.get(check)?.problemsOf(scenario, pack, survey) ?? check(scenario, pack, survey);
    };
    return findingsAmong(checkScenario(scenario, pack, run), scenario, pack, survey);
  }

  private surveyOf(scenario: Scenario): Survey {
    const ground = planOf(scenario);
    const areas = this.areas ?? new Areas(scenario);
    areas.follow(scenario);
    this.areas = areas;
    return {
      ground,
      entries: (list) => allEntries(scenario, list),
      tileKeys: () => tileKeysOf(scenario.tiles),
      cellsOf: (key) => ground.tileNamed(key)?.cells ?? [],
      firstCellOf: (key) => firstCellsOf(scenario.floor).get(key),
      newWalk: () => new AreaWalk(areas),
    };
  }
}
