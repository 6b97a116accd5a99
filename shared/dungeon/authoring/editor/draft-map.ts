import { cellAt, inReadingOrder } from '../../../grid/cell.ts';
import type { Pack } from '../../model/content/schema.ts';
import { objectsOf } from '../../model/scenario/object-schema.ts';
import type { Scenario } from '../../model/scenario/schema.ts';
import { untouched } from '../../view/objects.ts';
import type { MapView } from '../../view/schema.ts';
import { cellOf, planOf } from './layers.ts';
import { cellsOfThing } from './things.ts';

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

/** A draft as the board draws it: all of it revealed, with what heroes must search for marked as hidden. */
export function draftMap(scenario: Scenario, pack: Pack): MapView {
  const plan = planOf(scenario);
  const picture = scenario.background?.picture ?? null;
  const shown = { hidden: false };
  return {
    tiles: plan.tiles.map(({ index, spec, cells }) => ({
      id: index,
      name: spec.name,
      theme: spec.theme,
      cells,
      picture,
      hidden: spec.secret,
    })),
    walls: inReadingOrder(plan.walls),
    doors: plan.doors
      .filter(({ edges }) => edges.length > 0)
      .map(({ edges, index, spec: { kind, open, key, barred } }) => ({
        id: index,
        edges,
        kind,
        open,
        lock: barred ? BAR : (scenario.keys.find(({ id }) => id === key) ?? null),
        hidden: kind === 'secret',
      })),
    fog: [],
    terrain: [...plan.terrain].map(([cell, kind]) => ({ cell, kind, ...shown })),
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
