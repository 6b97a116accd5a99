import { type Cell, cellAt } from '../../../grid/cell.ts';
import { endsOf, isHorizontal } from '../../../grid/edge.ts';
import type { Scenario } from '../../model/scenario/schema.ts';
import { type Point, ZONE_SIDE } from '../../model/scenario/vocabulary.ts';
import { edgesNear } from './doors.ts';
import { isOnSheet, pointOf, rectangleOfCells, rectangleRound } from './layers.ts';
import { type Motion, middleOf, motionOnto, movedCell, movedRectangle, movedThing } from './motion.ts';
import { planOf } from './plan.ts';
import { type Mark, markAt, painted, rowsOf, withMarks } from './rows.ts';
import {
  type Bestiary,
  cellsOfThing,
  isSameThing,
  refTo,
  type Thing,
  type ThingRef,
  thingAt,
  thingsIn,
  withoutThings,
  withThing,
} from './things.ts';
import { tidied, withWallsTrimmed } from './tidy.ts';

export type Selection =
  { kind: 'thing'; ref: ThingRef } | { kind: 'tile'; key: string } | { kind: 'area'; cells: Cell[] };

/** A draft, and what is selected in it. */
export interface Edit {
  scenario: Scenario;
  selection: Selection | null;
}

export interface Contents {
  /** The cells whose terrain is selected. */
  ground: Cell[];
  /** Outdoors, floor comes only in whole zones. */
  hasFloor: boolean;
  things: Thing[];
  /** All that it covers. */
  cells: Cell[];
}

/** A wall or a door answers to a click this far from its line. */
const LINE_REACH = 0.25;

/** At least all those that cover one of the cells. */
const thingsOn = (scenario: Scenario, cells: readonly Cell[], bestiary: Bestiary): Thing[] =>
  cells.length > 0 ? thingsIn(scenario, rectangleOfCells(cells), bestiary) : [];

export function contentsOf({ scenario, selection }: Edit, bestiary: Bestiary): Contents {
  if (selection?.kind === 'thing') {
    const thing = thingAt(scenario, selection.ref);
    return {
      ground: [],
      hasFloor: false,
      things: thing ? [thing] : [],
      cells: thing ? cellsOfThing(thing, bestiary) : [],
    };
  }
  const tile = selection?.kind === 'tile' ? planOf(scenario).tileNamed(selection.key) : undefined;
  const cells = selection?.kind === 'area' ? selection.cells : (tile?.cells ?? []);
  const within = new Set(cells);
  const things = thingsOn(scenario, cells, bestiary).filter((thing) =>
    cellsOfThing(thing, bestiary).every((cell) => within.has(cell)),
  );
  return { ground: cells, hasFloor: !scenario.outdoor || tile !== undefined, things, cells };
}

export function isSameSelection(a: Selection, b: Selection | null): boolean {
  if (a.kind === 'thing') return b?.kind === 'thing' && isSameThing(a.ref, b.ref);
  return a.kind === 'tile' ? b?.kind === 'tile' && a.key === b.key : a === b;
}

/** All that can be selected at a place, in cell units, from the top down. Regions lie under the floor. */
export function selectionsAt(scenario: Scenario, place: Point, bestiary: Bestiary): Selection[] {
  const plan = planOf(scenario);
  const cell = cellAt(Math.floor(place[0]), Math.floor(place[1]));
  const edges = edgesNear(place).filter((edge) => {
    const { x1, y1 } = endsOf(edge);
    return Math.abs(isHorizontal(edge) ? y1 - place[1] : x1 - place[0]) <= LINE_REACH;
  });
  const found = thingsOn(scenario, [cell], bestiary).filter((thing) =>
    'from' in thing.value
      ? plan.edgesAlong(thing.value).some((edge) => edges.includes(edge))
      : cellsOfThing(thing, bestiary).includes(cell),
  );
  const select = (thing: Thing): Selection => ({ kind: 'thing', ref: refTo(thing) });
  const tile = plan.tileAt(cell);
  return [
    ...found.filter(({ list }) => list !== 'regions').map(select),
    ...(tile ? [{ kind: 'tile', key: tile.key } as const] : []),
    ...found.filter(({ list }) => list === 'regions').map(select),
  ];
}

/** Takes away the selected ground, and these things alone. */
export function cleared(edit: Edit, things: readonly ThingRef[], bestiary: Bestiary): Scenario {
  const { scenario } = edit;
  const { ground, hasFloor } = contentsOf(edit, bestiary);
  const floor = hasFloor ? painted(scenario.floor, ground, null) : scenario.floor;
  return tidied({
    ...withoutThings(scenario, things),
    floor,
    terrain: painted(scenario.terrain, ground, null),
  });
}

export function removed(edit: Edit, bestiary: Bestiary): Edit {
  const { ground, hasFloor, things } = contentsOf(edit, bestiary);
  const gone = new Set(hasFloor ? ground : []);
  // Whatever is left half in the rock goes too, but for walls and regions, which can stay in part.
  const isUndermined = (thing: Thing): boolean =>
    thing.list !== 'walls' &&
    thing.list !== 'regions' &&
    cellsOfThing(thing, bestiary).some((cell) => gone.has(cell));
  const bare = cleared(
    edit,
    [...things, ...thingsOn(edit.scenario, [...gone], bestiary).filter(isUndermined)],
    bestiary,
  );
  return { scenario: withWallsTrimmed(bare, gone), selection: null };
}

/** Lifts some cells of a layer and lays them down elsewhere, in place of what lay there. */
function carried(rows: string[], cells: readonly Cell[], motion: Motion): string[] {
  return withMarks(rows, [
    ...cells.map((cell): Mark => [cell, undefined]),
    ...cells.map((cell): Mark => [movedCell(cell, motion), markAt(rowsOf(rows), cell)]),
  ]);
}

/** Nothing moves if any of it would leave the sheet. */
export function moved(edit: Edit, motion: Motion, bestiary: Bestiary): Edit {
  const { scenario, selection } = edit;
  const { ground, hasFloor, things, cells } = contentsOf(edit, bestiary);
  const landed = cells.map((cell) => movedCell(cell, motion));
  if (!landed.every(isOnSheet)) return edit;
  const laid = ground.filter((cell) => planOf(scenario).tileAt(cell));
  const result = {
    ...things.map((thing) => movedThing(thing, motion, bestiary)).reduce(withThing, scenario),
    floor: hasFloor ? carried(scenario.floor, laid, motion) : scenario.floor,
    terrain: carried(scenario.terrain, laid, motion),
  };
  // A door that is being moved may cross rock on its way, and the checks say so if it stays there.
  if (selection?.kind === 'thing') return { scenario: result, selection };
  return {
    scenario: tidied(result),
    selection: selection?.kind === 'area' ? { kind: 'area', cells: landed } : selection,
  };
}

/** A shift as dragged, but for a zone, which keeps to its grid. */
export function shiftOf({ scenario, selection }: Edit, by: Point): Motion {
  const step = scenario.outdoor && selection?.kind === 'tile' ? ZONE_SIDE : 1;
  return { turns: 0, by: [Math.round(by[0] / step) * step, Math.round(by[1] / step) * step] };
}

/** A quarter turn clockwise, on the spot. */
export function turned(edit: Edit, bestiary: Bestiary): Edit {
  const rectangle = rectangleRound(contentsOf(edit, bestiary).cells.map(pointOf));
  if (edit.selection?.kind !== 'thing')
    return moved(edit, motionOnto(rectangle, 1, middleOf(rectangle)), bestiary);
  const { at } = movedRectangle(rectangle, { turns: 1, by: [0, 0] });
  return moved(edit, { turns: 1, by: [rectangle.at[0] - at[0], rectangle.at[1] - at[1]] }, bestiary);
}
