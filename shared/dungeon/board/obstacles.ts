import { derived } from '../../core/memo.ts';
import type { Cell } from '../../grid/cell.ts';
import { Obstacles } from '../../grid/obstacles.ts';
import { Pathfinder } from '../../grid/pathfinder.ts';
import { type Layout, layoutOf } from '../model/scenario/layout.ts';
import type { Scenario } from '../model/scenario/schema.ts';
import type { DungeonState } from '../model/state.ts';
import { terrainRules } from '../model/terrain.ts';
import { doorState, gapBetween, isExplored, isWalledUp, terrainAt } from './ground.ts';

/** What is in the way, beside walls and closed doors. */
interface Hindrances {
  unexplored: boolean;
  portcullises: boolean;
  /** Terrain that blocks sight, boulders and crushing walls. */
  screens: boolean;
}

type Laid = Pick<DungeonState, 'tiles' | 'sealed' | 'doors' | 'terrain' | 'rollers'>;

const bareWalls = derived((scenario: Scenario): Obstacles => {
  const layout = layoutOf(scenario);
  const width = Math.max(...scenario.floor.map((row) => row.length));
  const map = Obstacles.rock(layout.cellOf([0, 0]), width, scenario.floor.length);
  for (const edge of layout.walls) map.addWall(edge);
  return map;
});

/** One array for a whole scenario, which is brought up to date with whichever state is asked about. */
class Survey {
  private readonly layout: Layout;
  private readonly map: Obstacles;
  private laid: Laid = { tiles: [], doors: [], terrain: [], rollers: [] };

  constructor(
    scenario: Scenario,
    private readonly hindrances: Hindrances,
  ) {
    this.layout = layoutOf(scenario);
    this.map = bareWalls(scenario).copy();
  }

  of(state: DungeonState): Obstacles {
    const { laid } = this;
    const { tiles, sealed, doors, terrain, rollers } = state;
    if (tiles !== laid.tiles) {
      for (const { index, cells } of this.layout.tiles) {
        if (tiles[index] !== laid.tiles[index]) this.lay(state, cells);
      }
    }
    if (sealed !== laid.sealed) this.lay(state, [...(laid.sealed ?? []), ...(sealed ?? [])]);
    if (terrain !== laid.terrain)
      this.lay(
        state,
        [...laid.terrain, ...terrain].map(({ cell }) => cell),
      );
    if (rollers !== laid.rollers)
      this.lay(
        state,
        [...laid.rollers, ...rollers].flatMap(({ cells }) => cells),
      );
    if (doors !== laid.doors) this.hangDoors(state);
    this.laid = { tiles, sealed, doors, terrain, rollers };
    return this.map;
  }

  private lay(state: DungeonState, cells: readonly Cell[]): void {
    const { unexplored, screens } = this.hindrances;
    for (const cell of cells) {
      const isFloor = unexplored ? isExplored(state, cell) : this.layout.tileAt(cell) !== undefined;
      const isScreened =
        screens && (terrainRules(terrainAt(state, cell)).blocksSight === true || isWalledUp(state, cell));
      this.map.setSolid(cell, !isFloor || isScreened);
    }
  }

  private hangDoors(state: DungeonState): void {
    for (const door of this.layout.doors) {
      const { open } = doorState(state, door);
      if (open === this.laid.doors[door.index]?.open) continue;
      if (door.spec.kind === 'portcullis' && !this.hindrances.portcullises) continue;
      for (const edge of door.edges) {
        if (this.layout.doorAt(edge) === door) this.map.setWall(edge, !open);
      }
    }
  }
}

/** The array that the function gives holds only until it is called for another state. */
function surveyOf(hindrances: Hindrances): (state: DungeonState) => Obstacles {
  const surveyFor = derived((scenario: Scenario) => new Survey(scenario, hindrances));
  return (state) => surveyFor(state.setup.scenario).of(state);
}

/** What stops a line, for each purpose. */
export const OBSTACLES = {
  fighting: surveyOf({ unexplored: true, portcullises: true, screens: true }),
  exploring: surveyOf({ unexplored: true, portcullises: false, screens: true }),
  revealing: surveyOf({ unexplored: false, portcullises: false, screens: true }),
  seeingThrough: surveyOf({ unexplored: false, portcullises: false, screens: false }),
  counting: surveyOf({ unexplored: true, portcullises: true, screens: false }),
};

const pathfinderOn = derived((map: Obstacles) => new Pathfinder(map));

/** Over figures and obstacles, but not through walls. Null if there is no way within the limit. */
export function stepsBetween(state: DungeonState, from: Cell, to: Cell, limit?: number): number | null {
  return pathfinderOn(OBSTACLES.counting(state)).pathBetween(from, to, limit)?.length ?? null;
}

/** "Within so many spaces", which needs no sight. A table option counts it round walls. */
export function isWithin(
  state: DungeonState,
  base: readonly Cell[],
  other: readonly Cell[],
  spaces: number,
): boolean {
  if (gapBetween(base, other) > spaces) return false;
  if (!state.options.countRoundWalls) return true;
  return base.some((from) => other.some((to) => stepsBetween(state, from, to, spaces) !== null));
}
