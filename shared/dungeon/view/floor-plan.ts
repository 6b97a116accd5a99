import { derived, memo } from '../../core/memo.ts';
import { inReadingOrder, shift } from '../../grid/cell.ts';
import { cellsBeside, type Edge, isHorizontal } from '../../grid/edge.ts';
import { footprint, placeAt } from '../../grid/footprint.ts';
import { doorState, exploredTiles, fogCells, isTileExplored, layoutIn, startCell } from '../board/ground.ts';
import { type Door, type Layout, layoutOf, type Tile, WALL } from '../model/scenario/layout.ts';
import { BOULDER_SIDE } from '../model/scenario/vocabulary.ts';
import type { DungeonState } from '../model/state.ts';
import { isBarred, keyOf } from '../rules/deeds/door.ts';
import { doorId, isDoorKnown } from '../rules/explore/doors.ts';
import { tileId } from '../rules/explore/reveal.ts';
import { lookouts } from '../rules/explore/zones.ts';
import { fixed, fixedPart, type MapPart, mapPart } from './map-part.ts';
import { cellsShown, tilePicture } from './pictures.ts';
import type { MapView } from './schema.ts';

export type FloorPlan = Pick<
  MapView,
  'tiles' | 'walls' | 'doors' | 'fog' | 'terrain' | 'stairs' | 'decor' | 'ramps' | 'lookouts' | 'start'
>;

const tileMemo = memo<MapView['tiles'][number]>();

function tileView(state: DungeonState, tile: Tile, seesSecrets: boolean): MapView['tiles'][number] {
  const id = tileId(state, tile);
  const cells = cellsShown(state, tile, seesSecrets);
  const hidden = !isTileExplored(state, tile);
  return tileMemo(tile, [id, cells, hidden], () => {
    const { name, theme } = tile.spec;
    return { id, name, theme, cells, picture: tilePicture(state, tile, seesSecrets), hidden };
  });
}

const tiles = mapPart(
  () => [],
  (state, sieve) => {
    const shown = sieve.seesSecrets ? layoutIn(state).tiles : exploredTiles(state);
    return sieve.byId(shown.map((tile) => tileView(state, tile, sieve.seesSecrets)));
  },
);

const doorMemo = memo<MapView['doors'][number]>();

function doorView(state: DungeonState, door: Door): MapView['doors'][number] {
  const { open, locked } = doorState(state, door);
  const hidden = !isDoorKnown(state, door);
  return doorMemo(door, [open, locked, hidden], () => ({
    id: doorId(door),
    edges: door.edges,
    kind: door.spec.kind,
    open,
    lock: locked && !open ? keyOf(state, door) : null,
    ...(isBarred(state, door) && { barred: true as const }),
    hidden,
  }));
}

const doors = mapPart(
  (state) => [state.doors],
  (state, sieve) => sieve.byId(layoutIn(state).doors.map((door) => doorView(state, door))),
);

/** The walls and the doors that have floor on one side or both. */
const barriersOf = derived((layout: Layout): Edge[] =>
  inReadingOrder(new Set([...layout.walls, ...layout.doors.flatMap(({ edges }) => edges)])).filter((edge) =>
    cellsBeside(edge).some((cell) => layout.tileAt(cell)),
  ),
);

/** Which doors are still to be found, which changes less often than the doors do. */
const unfound = derived((all: DungeonState['doors']) => ({
  key: all.flatMap(({ found }, index) => (found ? [] : index)).join(),
}));

/** A door that the seat does not know of is a wall like any other. */
const walls = mapPart(
  (state) => [unfound(state.doors).key],
  (state, sieve) => {
    const layout = layoutIn(state);
    const doorEdges = new Set(doors(state, sieve.seesSecrets).flatMap((door) => door.edges));
    const isShown = (edge: Edge): boolean =>
      sieve.seesSecrets ||
      !sieve.isHidden(edge >> 1) ||
      !sieve.isHidden(isHorizontal(edge) ? shift(edge >> 1, 0, -1) : shift(edge >> 1, -1, 0));
    return barriersOf(layout).filter(
      (edge) => isShown(edge) && (layout.barrierAt(edge) === WALL || !doorEdges.has(edge)),
    );
  },
);

const printedTerrain = fixedPart(({ scenario }) =>
  [...layoutOf(scenario).terrain].map(([cell, kind]) => fixed(cell, (hidden) => ({ cell, kind, hidden }))),
);

const terrain = mapPart(
  (state) => [state.terrain],
  (state, sieve) => {
    const printed = printedTerrain(state, sieve.seesSecrets);
    if (state.terrain.length === 0) return printed;
    const changed = new Set(state.terrain.map(({ cell }) => cell));
    const laid = state.terrain.flatMap(({ cell, kind }) =>
      kind && layoutIn(state).tileAt(cell) ? [{ cell, kind, hidden: sieve.isHidden(cell) }] : [],
    );
    return sieve.byCell([...printed.filter(({ cell }) => !changed.has(cell)), ...laid]);
  },
);

const stairs = mapPart(
  () => [],
  (state, sieve) =>
    sieve.byCell(
      [...layoutIn(state).stairs].map(([cell, to]) => ({
        cell,
        to: sieve.seesSecrets || !sieve.isHidden(to) ? to : null,
        hidden: sieve.isHidden(cell),
      })),
    ),
);

const decor = fixedPart(({ scenario }) =>
  scenario.decor.map(({ kind, at }) => {
    const cell = layoutOf(scenario).cellOf(at);
    return fixed(cell, (hidden) => ({ cell, hidden, kind }));
  }),
);

const ramps = fixedPart(({ scenario }) =>
  scenario.ramps.map(({ at, heading }) => {
    const cell = layoutOf(scenario).cellOf(at);
    const cells = footprint([BOULDER_SIDE, BOULDER_SIDE], placeAt(cell));
    return fixed(cell, (hidden) => ({ hidden, heading, cells }));
  }),
);

/** The part of the map that changes only with tiles, doors and terrain. */
export const floorPlan: MapPart<FloorPlan> = mapPart(
  (state) => [state.doors, state.terrain],
  (state, { seesSecrets }) => ({
    tiles: tiles(state, seesSecrets),
    walls: walls(state, seesSecrets),
    doors: doors(state, seesSecrets),
    fog: [...fogCells(state)],
    terrain: terrain(state, seesSecrets),
    stairs: stairs(state, seesSecrets),
    decor: decor(state, seesSecrets),
    ramps: ramps(state, seesSecrets),
    lookouts: lookouts(state),
    start: startCell(state),
  }),
);
