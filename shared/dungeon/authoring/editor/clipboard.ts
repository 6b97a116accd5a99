import type { Cell } from '../../../grid/cell.ts';
import type { Scenario } from '../../model/scenario/schema.ts';
import type { Point } from '../../model/scenario/vocabulary.ts';
import { withBelongings } from './belongings.ts';
import { zoneCorner } from './floor.ts';
import { cellOf, isOnSheet, pointOf, rectangleRound } from './layers.ts';
import { type Motion, middleOf, motionOnto, movedCell, movedRectangle, movedThing } from './motion.ts';
import { freshRegionId, freshTileKey, idsOf, uniqueId, withIds } from './names.ts';
import { planOf, tileKeysOf } from './plan.ts';
import { namesInQuest } from './references.ts';
import { type Mark, markAt, rowsOf, withMarks } from './rows.ts';
import { cleared, contentsOf, type Edit } from './selection.ts';
import { type Bestiary, type Entry, entriesIn, isEntry, pointsIn, type Thing, withThing } from './things.ts';
import { tidied } from './tidy.ts';

const LONGEST_STEM = 50;

/** A piece of a draft, where it lay when it was copied. */
export interface Clip {
  source: Scenario;
  cells: Cell[];
  ground: Cell[];
  hasFloor: boolean;
  entries: (Thing & Entry)[];
  stairs: Scenario['stairs'];
  /** Start spaces, triggers' monsters and lone ends of stairs are not copied. A cut leaves them, and its paste fetches them. */
  tied: Thing[];
}

export function copied(edit: Edit, bestiary: Bestiary): Clip | null {
  const { scenario: source } = edit;
  const { cells, ground: selected, hasFloor, things } = contentsOf(edit, bestiary);
  const ground = selected.filter((cell) => planOf(source).tileAt(cell));
  const entries = things.filter(isEntry);
  const stairs = source.stairs.filter(
    ({ from, to }) => ground.includes(cellOf(from)) && ground.includes(cellOf(to)),
  );
  const isWholeStairs = ({ list, index }: Thing): boolean =>
    list === 'stairs' && stairs.some((each) => each === source.stairs[index]);
  const tied = things.filter((thing) => !isEntry(thing) && !isWholeStairs(thing));
  if (ground.length + entries.length === 0) return null;
  return { source, cells, ground, hasFloor, entries, stairs, tied };
}

/** It takes only what its clip holds, so that nothing is lost on the way. */
export function cut(edit: Edit, { source, entries, stairs }: Clip, bestiary: Bestiary): Edit {
  const flights = stairs.map((each) => ({
    list: 'stairs' as const,
    index: source.stairs.indexOf(each),
    part: 0,
  }));
  return { scenario: cleared(edit, [...entries, ...flights], bestiary), selection: null };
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

/** A free name is the clip's own, unless what now names it can only have meant something else. */
function isOwnName(scenario: Scenario, source: Scenario, kind: 'tile' | 'region', name: string): boolean {
  const isNamedIn = (draft: Scenario): boolean => namesInQuest(draft, kind).includes(name);
  return source.id === scenario.id ? isNamedIn(source) || !isNamedIn(scenario) : !isNamedIn(scenario);
}

/** A tile that was cut, or is put back where it lay, is the same tile. Any other becomes a new one. */
function withFloorOf(scenario: Scenario, { source, ground }: Clip, motion: Motion): Scenario {
  const floor: Mark[] = [];
  const tiles = Object.entries(scenario.tiles);
  const copiedCells = new Set(ground);
  const copiedKeys = new Set(ground.map((cell) => planOf(source).tileAt(cell)?.key));
  for (const [index, own] of tileKeysOf(source.tiles).entries()) {
    const tile = copiedKeys.has(own) && planOf(source).tileNamed(own);
    if (!tile) continue;
    const { cells, spec } = tile;
    const taken = cells.filter((cell) => copiedCells.has(cell));
    const present = tiles.find(([key]) => key === own)?.[1];
    const isBack = present
      ? present === spec && taken.every((cell) => movedCell(cell, motion) === cell)
      : source.id === scenario.id && isOwnName(scenario, source, 'tile', own);
    const key = isBack ? own : freshTileKey({ ...scenario, tiles: Object.fromEntries(tiles) });
    if (!isBack) tiles.push([key, spec]);
    else if (!present) tiles.splice(index, 0, [key, spec]);
    for (const cell of taken) floor.push([movedCell(cell, motion), key]);
  }
  return { ...scenario, tiles: Object.fromEntries(tiles), floor: withMarks(scenario.floor, floor) };
}

function withTerrainOf(scenario: Scenario, { source, ground }: Clip, motion: Motion): Scenario {
  const marks = ground.map((cell): Mark => [movedCell(cell, motion), markAt(rowsOf(source.terrain), cell)]);
  return { ...scenario, terrain: withMarks(scenario.terrain, marks) };
}

/** What is cut and pasted keeps its id, so triggers still find it. A copy takes a new one. */
function identified(scenario: Scenario, source: Scenario, entry: Entry): Entry {
  const { list, value } = entry;
  if (!('id' in value) || value.id === undefined) return entry;
  const isOwn =
    list === 'regions' ? isOwnName(scenario, source, 'region', value.id) : source.id === scenario.id;
  if (isOwn && !idsOf(entriesIn(scenario, list) as readonly { id?: string }[]).includes(value.id))
    return entry;
  const stem = value.id.replace(/-(\d+|[a-z\d]{8})$/, '').slice(0, LONGEST_STEM);
  const id = list === 'regions' ? freshRegionId(scenario, stem) : uniqueId(stem);
  return { ...entry, value: { ...value, id } } as Entry;
}

/** Moves what a cut left standing in the rock. */
function withTiedFetched(scenario: Scenario, clip: Clip, motion: Motion, bestiary: Bestiary): Scenario {
  if (clip.source.id !== scenario.id || !clip.hasFloor) return scenario;
  const isLeft = ({ list, value }: Thing): boolean =>
    'at' in value &&
    !planOf(scenario).tileAt(cellOf(value.at)) &&
    clip.tied.some(
      (tied) => tied.list === list && 'at' in tied.value && cellOf(tied.value.at) === cellOf(value.at),
    );
  return pointsIn(scenario)
    .filter(isLeft)
    .map((thing) => movedThing(thing, motion, bestiary))
    .reduce(withThing, scenario);
}

export function pasted(edit: Edit, clip: Clip, motion: Motion, bestiary: Bestiary): Edit {
  const cells = clip.cells.map((cell) => movedCell(cell, motion));
  if (!cells.every(isOnSheet)) return edit;
  const { source } = clip;
  /** What was cut goes back to its rank in its list, and a copy goes last. */
  const rankOf = (list: Entry['list'] | 'stairs', original: object, now: Scenario): number => {
    const rankIn = (draft: Scenario): number =>
      (entriesIn(draft, list) as readonly object[]).indexOf(original);
    const isBack = source.id === now.id && rankIn(edit.scenario) < 0;
    return isBack ? Math.min(rankIn(source), entriesIn(now, list).length) : entriesIn(now, list).length;
  };
  const fetched = withTiedFetched(edit.scenario, clip, motion, bestiary);
  const floored = clip.hasFloor ? withFloorOf(fetched, clip, motion) : fetched;
  const sizes = { monsters: [...source.content.monsters, ...bestiary.monsters] };
  const entries = clip.entries.map((entry): Entry => movedThing(entry, motion, sizes));
  const arrival = withBelongings({ scenario: withTerrainOf(floored, clip, motion), entries }, source);

  let { scenario } = arrival;
  let selection: Edit['selection'] = { kind: 'area', cells };
  for (const [place, entry] of arrival.entries.entries()) {
    const { list, value } = identified(scenario, source, entry);
    const index = rankOf(list, clip.entries[place]?.value ?? value, scenario);
    scenario = { ...scenario, [list]: entriesIn(scenario, list).toSpliced(index, 0, value) };
    if (clip.ground.length === 0) selection = { kind: 'thing', ref: { list, index, part: 0 } };
  }
  const movedPoint = (point: Point): Point => pointOf(movedCell(cellOf(point), motion));
  for (const flight of clip.stairs) {
    const laid = { from: movedPoint(flight.from), to: movedPoint(flight.to) };
    scenario = {
      ...scenario,
      stairs: scenario.stairs.toSpliced(rankOf('stairs', flight, scenario), 0, laid),
    };
  }
  return { scenario: tidied(withIds(scenario)), selection };
}
