import { cellOf, readLayer, writeLayer } from '../authoring/editor/layers.ts';
import { withIds } from '../authoring/editor/names.ts';
import { tidied } from '../authoring/editor/tidy.ts';
import { withVersionNeeded } from '../authoring/scenario/versions.ts';
import type { TrapSpec } from '../model/scenario/hazard-schema.ts';
import { type Layout, layoutOf } from '../model/scenario/layout.ts';
import type { Scenario } from '../model/scenario/schema.ts';
import type { Point } from '../model/scenario/vocabulary.ts';
import type { DungeonState, Roller, Trap, Treasure } from '../model/state.ts';
import { TERRAIN } from '../model/terrain.ts';
import { isFound } from '../rules/quest/objects.ts';
import { withStartAt } from './sheet.ts';

/** The editor gives an id to whatever lacks one. These are the same each time, so that the host knows them again. */
function withSteadyIds(scenario: Scenario): Scenario {
  const entries = [...scenario.doors, ...scenario.boulders, ...scenario.traps];
  const taken = new Set(entries.map((entry) => ('id' in entry ? entry.id : undefined)));
  let number = 0;
  return withIds(scenario, (stem) => {
    while (taken.has(`${stem}-${++number}`));
    return `${stem}-${number}`;
  });
}

export const withScenario = (state: DungeonState, scenario: Scenario): DungeonState => ({
  ...state,
  setup: { ...state.setup, scenario },
});

/** The same game on the editor's sheet. Its cells count from the start, so none of them changes. */
export function onSheet(state: DungeonState, origin = state.setup.scenario.start[0] ?? [0, 0]): DungeonState {
  return withScenario(state, withStartAt(withSteadyIds(state.setup.scenario), origin));
}

function treasureSpec(layout: Layout, { cell, kind, id }: Treasure): Scenario['treasure'][number] {
  const at = layout.pointOf(cell);
  if (kind === 'key') return { kind, at, key: id ?? '' };
  return kind === 'item' ? { kind, at, item: id ?? '' } : { kind, at };
}

/** A trap that the referee's own tool has set is one space, and is in no list of the scenario. */
function trapSpec(scenario: Scenario, { cells: [cell = 0], kind, spec }: Trap): TrapSpec {
  const at = layoutOf(scenario).pointOf(cell);
  const listed = spec === null ? undefined : scenario.traps[spec];
  if (listed) return listed;
  if (kind === 'blades' || kind === 'darts') return { kind, at, to: at };
  return { kind: kind === 'caveIn' ? kind : 'spikedPit', at };
}

function terrainNow({ setup: { scenario }, terrain }: DungeonState): string[] {
  const layer = readLayer(scenario.terrain);
  for (const { cell, kind } of terrain) {
    const place = cellOf(layoutOf(scenario).pointOf(cell));
    if (kind) layer.set(place, TERRAIN[kind].character);
    else layer.delete(place);
  }
  return writeLayer(layer);
}

/** The tile at that point has been laid on the table, now or earlier. */
export function isLaid({ setup: { scenario }, tiles }: DungeonState, at: Point): boolean {
  const layout = layoutOf(scenario);
  const tile = layout.tileAt(layout.cellOf(at));
  return tile !== undefined && tiles[tile.index] !== 'unexplored';
}

export function boulderAt({ setup: { scenario }, rollers }: DungeonState, at: Point): Roller | undefined {
  const cell = layoutOf(scenario).cellOf(at);
  return rollers.find(({ kind, cells }) => kind === 'boulder' && cells[0] === cell);
}

/**
 * The dungeon as it stands, for the editor's tools: without what has been taken, sprung or brought into play.
 * Its doors, treasure and traps are in the order of the state's.
 */
export function standingDungeon(state: DungeonState): Scenario {
  const { scenario } = state.setup;
  return {
    ...scenario,
    terrain: terrainNow(state),
    // The Treasure tool puts down the first key that lies nowhere, which must not be one that the heroes hold.
    keys: scenario.keys.toSorted(
      (a, b) => Number(state.keys.includes(a.id)) - Number(state.keys.includes(b.id)),
    ),
    doors: scenario.doors.map((door, index) => ({ ...door, open: state.doors[index]?.open ?? door.open })),
    treasure: state.treasure.map((found) => treasureSpec(layoutOf(scenario), found)),
    traps: state.traps.map((trap) => trapSpec(scenario, trap)),
    boulders: scenario.boulders.filter(({ at }) => boulderAt(state, at)),
    escorts: scenario.escorts.filter(({ id }) => !state.freed.includes(id)),
    ...(scenario.objects && { objects: scenario.objects.filter((spec) => !isFound(state, spec)) }),
    monsters: scenario.monsters.filter(({ at }) => !isLaid(state, at)),
  };
}

/** The same, with what the tools cannot change kept out of their way. */
export const deskDungeon = (state: DungeonState): Scenario => ({
  ...standingDungeon(state),
  triggers: [],
  regions: [],
});

/** The dungeon as a new party would find it, with the referee's changes. */
export function wholeDungeon({ setup: { scenario }, traps }: DungeonState): Scenario {
  const set = traps.filter(({ spec }) => spec === null).map((trap) => trapSpec(scenario, trap));
  const isReplaced = ({ at }: TrapSpec): boolean => set.some((trap) => String(trap.at) === String(at));
  const kept = scenario.traps.filter((trap) => !isReplaced(trap));
  return withVersionNeeded(tidied({ ...scenario, traps: [...kept, ...set] }));
}
