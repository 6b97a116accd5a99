import { cellsBeside } from '../../grid/edge.ts';
import { withWall } from '../authoring/editor/doors.ts';
import { cellOf, readLayer, sheetLayoutOf, writeLayer } from '../authoring/editor/layers.ts';
import { withWallsTrimmed } from '../authoring/editor/tidy.ts';
import { EDITED_LISTS, type MapEdit, type Strokes } from '../model/map-edit.ts';
import type { DoorSpec, Scenario } from '../model/scenario/schema.ts';
import type { Point } from '../model/scenario/vocabulary.ts';
import type { DungeonState } from '../model/state.ts';
import { lacking, listIn, placesOf, swapIn, swapped } from './entries.ts';
import { isLaid, standingDungeon, withScenario } from './standing.ts';

function stroked(rows: string[], strokes: Strokes = []): string[] {
  if (strokes.length === 0) return rows;
  const layer = readLayer(rows);
  for (const { at, mark } of strokes) {
    if (mark === null) layer.delete(cellOf(at));
    else layer.set(cellOf(at), mark);
  }
  return writeLayer(layer);
}

/** The editor shows a door as it stands. One that the heroes have opened must still begin shut. */
function doorsAfter({ doors }: Scenario, edit: MapEdit): DoorSpec[] {
  const { removed, added } = swapIn(edit, 'doors');
  const asWritten = added.map((door) => {
    const [shown, written] = [removed, doors].map((list) => list.find(({ id }) => id === door.id));
    return written && shown?.open === door.open ? { ...door, open: written.open } : door;
  });
  const places = placesOf(doors, removed, ({ id = '' }) => id);
  return swapped(doors, places, asWritten);
}

/** The scenario with the edit's own parts, and no more. Nothing here needs it to be a sound one. */
export function withEdit(scenario: Scenario, edit: MapEdit): Scenario {
  const floor = stroked(scenario.floor, edit.floor);
  const used = new Set(readLayer(floor).values());
  const tiles = Object.entries({ ...scenario.tiles, ...edit.tiles }).filter(([key]) => used.has(key));
  const { keys = [] } = edit;
  const result: Scenario = {
    ...scenario,
    floor,
    terrain: stroked(scenario.terrain, edit.terrain),
    tiles: Object.fromEntries(tiles),
    // Neither is ever taken away, as one may be in play.
    bosses: { ...scenario.bosses, ...edit.bosses },
    keys: swapped(
      scenario.keys,
      placesOf(scenario.keys, keys, ({ id }) => id),
      keys,
    ),
  };
  for (const list of EDITED_LISTS.filter((each) => edit[each])) {
    const { removed, added } = swapIn(edit, list);
    const entries = listIn(scenario, list);
    Object.assign(result, { [list]: swapped(entries, placesOf(entries, removed), added) });
  }
  return { ...result, doors: doorsAfter(scenario, edit) };
}

/** A tile keeps its standing, and one that is split off from another takes that one's. */
export function tilesAfter(state: DungeonState, scenario: Scenario): DungeonState['tiles'] {
  const before = sheetLayoutOf(state.setup.scenario);
  const byKey = new Map(before.tiles.map(({ key, index }) => [key, state.tiles[index]]));
  return sheetLayoutOf(scenario).tiles.map(({ key, cells }) => {
    const inherited = (): DungeonState['tiles'] =>
      cells.flatMap((cell) => byKey.get(before.tileAt(cell)?.key ?? '') ?? []);
    return byKey.get(key) ?? inherited().find((standing) => standing !== 'unexplored') ?? 'unexplored';
  });
}

/** Where hidden floor comes to touch floor that the heroes know, the wall that they see stays. */
function withKnownWallsKept(before: Scenario, after: Scenario, tiles: DungeonState['tiles']): Scenario {
  const plan = sheetLayoutOf(after);
  const isKnown = (index = -1): boolean => tiles[index] !== 'unexplored';
  const breaches = plan.tiles
    .filter(({ index }) => isKnown(index))
    .flatMap(({ exits }) => exits)
    .filter(({ edge, beyond }) => !isKnown(plan.tileAt(beyond)?.index) && !plan.doorAt(edge))
    .map(({ edge }) => edge)
    .filter((edge) => cellsBeside(edge).some((cell) => !sheetLayoutOf(before).tileAt(cell)));
  // Upright edges after level ones, so that each run makes one wall.
  return withWall(
    after,
    breaches.sort((a, b) => (a & 1) - (b & 1) || a - b),
  );
}

const SPENT_LISTS = ['monsters', 'treasure', 'traps', 'boulders'] as const;
type Placed = Scenario[(typeof SPENT_LISTS)[number]][number];

/** What has been slain, taken or sprung stays for the next party, unless its floor has gone or its space is taken. */
function withoutStranded(state: DungeonState, after: DungeonState, edit: MapEdit): Scenario {
  const standing = standingDungeon(state);
  const result = { ...after.setup.scenario };
  for (const list of SPENT_LISTS) {
    const isTaken = (at: Point): boolean =>
      swapIn(edit, list).added.some((each) => String(each.at) === String(at));
    const stranded = lacking<Placed>(standing[list], state.setup.scenario[list]).filter(
      (entry) =>
        (isLaid(state, entry.at) && !isLaid(after, entry.at)) || (isTaken(entry.at) && !('boss' in entry)),
    );
    Object.assign(result, { [list]: result[list].filter((entry) => !stranded.includes(entry)) });
  }
  return result;
}

/** Puts right what follows from an edit, in the scenario that `withEdit` gave. */
export function settledScenario(state: DungeonState, edited: Scenario, edit: MapEdit): Scenario {
  const tiles = tilesAfter(state, edited);
  const cleared = withoutStranded(state, { ...withScenario(state, edited), tiles }, edit);
  const gone = (edit.floor ?? []).filter(({ mark }) => mark === null).map(({ at }) => cellOf(at));
  return withKnownWallsKept(state.setup.scenario, withWallsTrimmed(cleared, new Set(gone)), tiles);
}
