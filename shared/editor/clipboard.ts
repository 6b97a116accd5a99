import type { Cell } from '../grid/cell.ts';
import type { Scenario } from '../scenario/schema.ts';
import type { Point } from '../scenario/vocabulary.ts';
import { zoneCorner } from './floor.ts';
import {
  cellOf,
  isOnSheet,
  type Layer,
  painted,
  planOf,
  pointOf,
  readLayer,
  rectangleRound,
  writeLayer,
} from './layers.ts';
import { type Motion, middleOf, motionOnto, movedCell, movedRectangle, movedThing } from './motion.ts';
import { freshId, freshTileKey, idsOf, withIds } from './names.ts';
import { contentsOf, type Edit } from './selection.ts';
import { type Bestiary, type Entry, isEntry, withEntry } from './things.ts';
import { tidied } from './tidy.ts';

/** A piece of a draft, where it lay when it was copied. Start spaces and triggers are not copied. */
export interface Clip {
  source: Scenario;
  cells: Cell[];
  ground: Cell[];
  hasFloor: boolean;
  entries: Entry[];
  stairs: Scenario['stairs'];
}

export function copied(edit: Edit, bestiary: Bestiary): Clip | null {
  const { scenario: source } = edit;
  const { cells, ground: selected, hasFloor, things } = contentsOf(edit, bestiary);
  const ground = selected.filter((cell) => planOf(source).tileAt(cell));
  const entries = things.filter(isEntry);
  const stairs = source.stairs.filter(
    ({ from, to }) => ground.includes(cellOf(from)) && ground.includes(cellOf(to)),
  );
  return ground.length + entries.length === 0 ? null : { source, cells, ground, hasFloor, entries, stairs };
}

/** Puts the clip's middle on a point. A zone keeps to the grid of zones. */
export function pasteMotion(scenario: Scenario, clip: Clip, turns: number, at: Point): Motion {
  const rectangle = rectangleRound(clip.cells.map(pointOf));
  if (!scenario.outdoor || !clip.hasFloor) return motionOnto(rectangle, turns, at);
  const [x, y] = zoneCorner(scenario, at);
  const placed = movedRectangle(rectangle, { turns, by: [0, 0] });
  const middle = middleOf(placed);
  return motionOnto(rectangle, turns, [x + middle[0] - placed.at[0], y + middle[1] - placed.at[1]]);
}

/** Each tile of the clip becomes a new one. */
function withFloorOf(scenario: Scenario, { source, ground }: Clip, motion: Motion): Scenario {
  const floor: Layer = readLayer(scenario.floor);
  const tiles = { ...scenario.tiles };
  const copiedCells = new Set(ground);
  for (const { cells, spec } of planOf(source).tiles) {
    const taken = cells.filter((cell) => copiedCells.has(cell));
    if (taken.length === 0) continue;
    const key = freshTileKey(tiles);
    tiles[key] = spec;
    for (const cell of taken) floor.set(movedCell(cell, motion), key);
  }
  return { ...scenario, tiles, floor: writeLayer(floor) };
}

function withTerrainOf(scenario: Scenario, { source, ground }: Clip, motion: Motion): Scenario {
  const from = readLayer(source.terrain);
  const terrain = readLayer(
    painted(
      scenario.terrain,
      ground.map((cell) => movedCell(cell, motion)),
      null,
    ),
  );
  for (const cell of ground) {
    const character = from.get(cell);
    if (character) terrain.set(movedCell(cell, motion), character);
  }
  return { ...scenario, terrain: writeLayer(terrain) };
}

/** What is cut and pasted keeps its id, so triggers still find it. A second copy takes a new one. */
function withCopy(scenario: Scenario, source: Scenario, entry: Entry): Scenario {
  const { value } = entry;
  if ('boss' in value && value.boss !== undefined) {
    const spec = source.bosses[value.boss];
    const boss = value.boss in scenario.bosses ? freshId('boss', Object.keys(scenario.bosses)) : value.boss;
    const bosses = spec ? { ...scenario.bosses, [boss]: spec } : scenario.bosses;
    return withEntry({ ...scenario, bosses }, { list: 'monsters', value: { ...value, boss } });
  }
  if (!('id' in value) || value.id === undefined) return withEntry(scenario, entry);
  const taken = idsOf(scenario[entry.list] as { id?: string }[]);
  const id = taken.includes(value.id) ? freshId(value.id.replace(/-\d+$/, '').slice(0, 50), taken) : value.id;
  return withEntry(scenario, { ...entry, value: { ...value, id } } as Entry);
}

/** Keys, and the source's own monsters and items, that the copy may name. */
function withBelongings(scenario: Scenario, source: Scenario, entries: readonly Entry[]): Scenario {
  const named = new Set(entries.flatMap(({ value }) => Object.values(value)));
  const joined = <Own extends { id: string }>(own: Own[], offered: Own[]): Own[] => [
    ...own,
    ...offered.filter(({ id }) => named.has(id) && !idsOf(own).includes(id)),
  ];
  const content = {
    monsters: joined(scenario.content.monsters, source.content.monsters),
    items: joined(scenario.content.items, source.content.items),
  };
  return { ...scenario, keys: joined(scenario.keys, source.keys), content };
}

export function pasted(edit: Edit, clip: Clip, motion: Motion, bestiary: Bestiary): Edit {
  const cells = clip.cells.map((cell) => movedCell(cell, motion));
  if (!cells.every(isOnSheet)) return edit;
  const floored = clip.hasFloor ? withFloorOf(edit.scenario, clip, motion) : edit.scenario;
  const ready = withBelongings(withTerrainOf(floored, clip, motion), clip.source, clip.entries);
  const filled = clip.entries.reduce(
    (result, entry) => withCopy(result, clip.source, movedThing(entry, motion, bestiary)),
    ready,
  );
  const movedPoint = (point: Point): Point => pointOf(movedCell(cellOf(point), motion));
  const stairs = clip.stairs.map(({ from, to }) => ({ from: movedPoint(from), to: movedPoint(to) }));
  const scenario = tidied(withIds({ ...filled, stairs: [...filled.stairs, ...stairs] }));
  const list = clip.ground.length === 0 ? clip.entries[0]?.list : undefined;
  return {
    scenario,
    selection: list
      ? { kind: 'thing', ref: { list, index: filled[list].length - 1, part: 0 } }
      : { kind: 'area', cells },
  };
}
