import { type Cell, ORTHOGONALS, shift } from '../../grid/cell.ts';
import { clustersOf } from '../authoring/editor/clusters.ts';
import type { MapEdit } from '../model/map-edit.ts';
import { type Layout, layoutOf } from '../model/scenario/layout.ts';
import type { Scenario } from '../model/scenario/schema.ts';
import type { DoorState, DungeonState, Roller, Trap } from '../model/state.ts';
import { newBoulder, newDoor, newTrap, newTreasure } from '../rules/furnishing.ts';
import { tilesAfter } from './edited-scenario.ts';
import { placesOf, swapIn, swapped } from './entries.ts';
import { boulderAt, standingDungeon, withScenario } from './standing.ts';

/** A door stays as the heroes left it, but for what the edit changes in it. */
function doorsAfter(state: DungeonState, scenario: Scenario, edit: MapEdit): DoorState[] {
  const former = new Map(
    state.setup.scenario.doors.map((spec, index) => [spec.id, { spec, standing: state.doors[index] }]),
  );
  return scenario.doors.map((door) => {
    const { spec, standing } = former.get(door.id) ?? {};
    if (standing && spec === door) return standing;
    const shown = swapIn(edit, 'doors').added.find(({ id }) => id === door.id) ?? door;
    const fresh = newDoor(shown);
    if (!spec || !standing) return fresh;
    const isSameDoor =
      spec.kind === door.kind && String([spec.from, spec.to]) === String([door.from, door.to]);
    return {
      open: fresh.open,
      locked: spec.key === door.key && spec.barred === door.barred ? standing.locked : fresh.locked,
      found: fresh.found || (isSameDoor && standing.found),
    };
  });
}

function trapsAfter(state: DungeonState, scenario: Scenario, edit: MapEdit): Trap[] {
  const { removed, added } = swapIn(edit, 'traps');
  const specs = state.setup.scenario.traps;
  const renumbered = state.traps.map((trap) => {
    const spec = trap.spec === null ? undefined : specs[trap.spec];
    return spec ? { ...trap, spec: scenario.traps.indexOf(spec) } : trap;
  });
  const fresh = added.map((spec) => newTrap(layoutOf(scenario), spec, scenario.traps.indexOf(spec)));
  return swapped(renumbered, placesOf(standingDungeon(state).traps, removed), fresh);
}

function rollersAfter(state: DungeonState, layout: Layout, edit: MapEdit): Roller[] {
  const { removed, added } = swapIn(edit, 'boulders');
  const gone = removed.map(({ at }) => boulderAt(state, at));
  const fresh = added.map((spec) => newBoulder(layout, spec));
  return [...state.rollers.filter((roller) => !gone.includes(roller)), ...fresh];
}

/** Floor that is added to a closet is as unexplored as the closet. */
function sealedAfter({ sealed = [], setup }: DungeonState, layout: Layout, edit: MapEdit): Cell[] {
  const dug = (edit.floor ?? [])
    .map(({ at }) => layout.cellOf(at))
    .filter((cell) => layout.tileAt(cell) && !layoutOf(setup.scenario).tileAt(cell));
  const closets = new Set(sealed);
  const opensOnCloset = (cell: Cell): boolean =>
    ORTHOGONALS.map((step) => shift(cell, ...step)).some(
      (beside) => closets.has(beside) && layout.tileAt(beside) === layout.tileAt(cell),
    );
  return [...sealed, ...clustersOf(dug).flatMap((cells) => (cells.some(opensOnCloset) ? cells : []))];
}

/** The game on its new scenario. Whatever the state keeps in the order of a scenario's list follows that list. */
export function stateAfter(state: DungeonState, scenario: Scenario, edit: MapEdit): DungeonState {
  const layout = layoutOf(scenario);
  const tiles = tilesAfter(state, scenario);
  const isFloor = (cell: Cell): boolean => layout.tileAt(cell) !== undefined;
  const isLaid = (cell: Cell): boolean =>
    (tiles[layout.tileAt(cell)?.index ?? -1] ?? 'unexplored') !== 'unexplored';
  const repainted = new Set(edit.terrain?.map(({ at }) => layout.cellOf(at)));
  const treasure = swapIn(edit, 'treasure');
  return {
    ...withScenario(state, scenario),
    tiles,
    doors: doorsAfter(state, scenario, edit),
    traps: trapsAfter(state, scenario, edit),
    rollers: rollersAfter(state, layout, edit),
    treasure: swapped(
      state.treasure,
      placesOf(standingDungeon(state).treasure, treasure.removed),
      treasure.added.map((spec) => newTreasure(layout, state.setup.pack, spec)),
    ),
    terrain: state.terrain.filter(({ cell }) => isFloor(cell) && !repainted.has(cell)),
    searched: {
      traps: state.searched.traps.filter(isLaid),
      passages: state.searched.passages.filter(isLaid),
    },
    stowed: state.stowed.map(({ monster }) => ({
      tile: layout.tileAt(monster.place.cell)?.index ?? -1,
      // An id made from a place in the list of monsters could now be another's.
      monster: { ...monster, id: `stowed#${monster.place.cell}` },
    })),
    ...(state.sealed && { sealed: sealedAfter(state, layout, edit).filter(isLaid) }),
    ...(state.pins && { pins: state.pins.filter(({ cell }) => isFloor(cell)) }),
  };
}
