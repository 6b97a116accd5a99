import type { Cell } from '../../../grid/cell.ts';
import { cellAt } from '../../../grid/cell.ts';
import { type Edge, northEdge, westEdge } from '../../../grid/edge.ts';
import type { Pack } from '../../model/content/schema.ts';
import { objectsOf } from '../../model/scenario/object-schema.ts';
import type { Scenario } from '../../model/scenario/schema.ts';
import { untouched } from '../../view/objects.ts';
import type { MapView } from '../../view/schema.ts';
import { cellOf, cellsOfRectangle, type Rectangle } from './layers.ts';
import type { DraftTile } from './plan.ts';
import { planOf } from './plan.ts';
import { cellsOfThing, PLACED_LISTS, placedIn } from './things.ts';

const BAR = { name: {}, colour: '#9aa3ad' };

function treasureOf({ treasure, keys }: Scenario, pack: Pack): MapView['treasure'] {
  return treasure.map((found) => {
    const key = found.kind === 'key' ? keys.find(({ id }) => id === found.key) : undefined;
    const item = found.kind === 'item' ? pack.items.find(({ id }) => id === found.item) : undefined;
    const look = {
      name: key?.name ?? item?.name ?? {},
      icon: item?.icon ?? 'key',
      colour: key?.colour ?? null,
    };
    return { cell: cellOf(found.at), kind: found.kind, ...look, hidden: false };
  });
}

function rollersOf({ boulders, traps }: Scenario, pack: Pack): MapView['rollers'] {
  const rollers = [
    ...boulders.map((value) => ({
      kind: 'boulder' as const,
      cells: cellsOfThing({ list: 'boulders', value }, pack),
      heading: value.heading,
      hidden: false,
    })),
    ...traps
      .filter((trap) => trap.kind === 'crushingWall')
      .map((value) => ({
        kind: value.kind,
        cells: cellsOfThing({ list: 'traps', value }, pack),
        heading: value.heading,
        hidden: true,
      })),
  ];
  return rollers.map((roller, id) => ({ ...roller, id, moving: false, track: [] }));
}

/** The draft with only those entries that cover a space of the rectangle. */
function excerptOf(scenario: Scenario, pack: Pack, rectangle: Rectangle): Scenario {
  const lists = PLACED_LISTS.map((list) => [
    list,
    placedIn(scenario, list, rectangle, pack).map(({ value }) => value),
  ]);
  return { ...scenario, ...Object.fromEntries(lists) };
}

/** As `draftFixtures`, with the floor, its walls and its terrain. */
export function draftGround(scenario: Scenario, pack: Pack, rectangle: Rectangle): MapView {
  const plan = planOf(scenario);
  const picture = scenario.background?.picture ?? null;
  const cellsByTile = new Map<DraftTile, Cell[]>();
  const [walls, terrain]: [Edge[], MapView['terrain']] = [[], []];
  for (const cell of cellsOfRectangle(rectangle)) {
    for (const edge of [westEdge(cell), northEdge(cell)]) if (plan.walls.has(edge)) walls.push(edge);
    const [tile, kind] = [plan.tileAt(cell), plan.terrain.get(cell)];
    if (tile && !cellsByTile.get(tile)?.push(cell)) cellsByTile.set(tile, [cell]);
    if (kind) terrain.push({ cell, kind, hidden: false });
  }
  const tiles = [...cellsByTile].map(([{ spec }, cells], id) => {
    return { id, name: spec.name, theme: spec.theme, cells, picture, hidden: spec.secret };
  });
  return { ...draftFixtures(scenario, pack, rectangle), tiles, walls, terrain };
}

/**
 * What stands on a part of a draft, as the board draws it: all of it revealed, with what heroes must search for
 * marked as hidden.
 */
export function draftFixtures(whole: Scenario, pack: Pack, rectangle: Rectangle): MapView {
  const plan = planOf(whole);
  const scenario = excerptOf(whole, pack, rectangle);
  const shown = { hidden: false };
  return {
    tiles: [],
    walls: [],
    doors: scenario.doors
      .map(({ kind, open, key, barred, ...segment }, index) => ({
        id: index,
        edges: plan.edgesAlong(segment),
        kind,
        open,
        lock: barred ? BAR : (scenario.keys.find(({ id }) => id === key) ?? null),
        hidden: kind === 'secret',
      }))
      .filter(({ edges }) => edges.length > 0),
    fog: [],
    terrain: [],
    stairs: [...plan.stairs].map(([cell, to]) => ({ cell, to, ...shown })),
    decor: scenario.decor.map(({ at, kind }) => ({ cell: cellOf(at), kind, ...shown })),
    treasure: treasureOf(scenario, pack),
    traps: scenario.traps
      .filter(({ kind }) => kind !== 'crushingWall')
      .flatMap((trap) => plan.cellsIn(trap).map((cell) => ({ cell, kind: trap.kind, hidden: true }))),
    rollers: rollersOf(scenario, pack),
    ramps: scenario.ramps.map((value) => ({
      cells: cellsOfThing({ list: 'ramps', value }, pack),
      heading: value.heading,
      ...shown,
    })),
    levers: scenario.levers.map(({ at, name, icon }) => ({
      cell: cellOf(at),
      name,
      icon,
      pulled: false,
      ...shown,
    })),
    objects: objectsOf(scenario).map((spec) => ({ ...untouched(spec), cell: cellOf(spec.at), ...shown })),
    captives: scenario.escorts
      .filter(({ captive }) => captive)
      .map(({ at, name, icon }) => ({ cell: cellOf(at), name, icon, ...shown })),
    lookouts: [],
    searched: { traps: [], passages: [] },
    start: cellAt(...(scenario.start[0] ?? [0, 0])),
  };
}
