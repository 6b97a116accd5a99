import { inReadingOrder } from '../../grid/cell.ts';
import { cellsBeside, type Edge, edgesOf } from '../../grid/edge.ts';
import { footprint, placeAt } from '../../grid/footprint.ts';
import {
  doorState,
  exploredTiles,
  fogCells,
  isTileExplored,
  layoutIn,
  startCell,
  terrainAt,
} from '../board/ground.ts';
import { type Layout, OPEN, type Tile } from '../model/scenario/layout.ts';
import { BOULDER_SIDE } from '../model/scenario/vocabulary.ts';
import type { DungeonState } from '../model/state.ts';
import { isBarred, keyOf } from '../rules/deeds/door.ts';
import { doorId, isDoorKnown } from '../rules/explore/doors.ts';
import { tileId } from '../rules/explore/reveal.ts';
import { lookouts } from '../rules/explore/zones.ts';
import { cellsShown, tilePicture } from './pictures.ts';
import type { MapView } from './schema.ts';
import type { Sieve } from './sieve.ts';

export type FloorPlan = Pick<
  MapView,
  'tiles' | 'walls' | 'doors' | 'fog' | 'terrain' | 'stairs' | 'decor' | 'ramps' | 'lookouts' | 'start'
>;

const wallsByTile = new WeakMap<Tile, Edge[]>();

/** Its walls and its doors. */
function barriersOf(layout: Layout, tile: Tile): Edge[] {
  const edges =
    wallsByTile.get(tile) ?? tile.cells.flatMap(edgesOf).filter((edge) => layout.barrierAt(edge) !== OPEN);
  wallsByTile.set(tile, edges);
  return edges;
}

function doorViews(state: DungeonState, sieve: Sieve): MapView['doors'] {
  return sieve.byId(
    layoutIn(state).doors.map((door) => {
      const { open, locked } = doorState(state, door);
      const lock = locked && !open ? keyOf(state, door) : null;
      return {
        id: doorId(door),
        edges: door.edges,
        kind: door.spec.kind,
        open,
        lock,
        ...(isBarred(state, door) && { barred: true as const }),
        hidden: !isDoorKnown(state, door),
      };
    }),
  );
}

/** The part of the map that changes only with tiles, doors and terrain. */
export function floorPlan(state: DungeonState, sieve: Sieve): FloorPlan {
  const layout = layoutIn(state);
  const { decor, ramps } = state.setup.scenario;
  const shownTiles = sieve.seesSecrets ? layout.tiles : exploredTiles(state);
  const doors = doorViews(state, sieve);
  const doorEdges = new Set(doors.flatMap((door) => door.edges));
  const isShown = (edge: Edge): boolean => cellsBeside(edge).some((cell) => !sieve.isHidden(cell));
  const allBarriers = shownTiles.flatMap((tile) => barriersOf(layout, tile));
  const barriers = state.sealed && !sieve.seesSecrets ? allBarriers.filter(isShown) : allBarriers;
  const terrainCells = new Set([...layout.terrain.keys(), ...state.terrain.map(({ cell }) => cell)]);

  return {
    tiles: sieve.byId(
      shownTiles.map((tile) => ({
        id: tileId(state, tile),
        name: tile.spec.name,
        theme: tile.spec.theme,
        cells: cellsShown(state, tile, sieve.seesSecrets),
        picture: tilePicture(state, tile, sieve.seesSecrets),
        hidden: !isTileExplored(state, tile),
      })),
    ),
    walls: inReadingOrder(new Set(barriers.filter((edge) => !doorEdges.has(edge)))),
    doors,
    fog: [...fogCells(state)],
    terrain: sieve.byCell(
      [...terrainCells].flatMap((cell) => {
        const kind = layout.tileAt(cell) && terrainAt(state, cell);
        return kind ? [{ cell, kind, hidden: sieve.isHidden(cell) }] : [];
      }),
    ),
    stairs: sieve.byCell(
      [...layout.stairs].map(([cell, to]) => ({
        cell,
        to: sieve.seesSecrets || !sieve.isHidden(to) ? to : null,
        hidden: sieve.isHidden(cell),
      })),
    ),
    decor: sieve.byCell(decor.map(({ kind, at }) => ({ ...sieve.spotAt(at), kind }))),
    ramps: sieve
      .byCell(ramps.map(({ at, heading }) => ({ ...sieve.spotAt(at), heading })))
      .map(({ cell, ...ramp }) => ({
        ...ramp,
        cells: footprint([BOULDER_SIDE, BOULDER_SIDE], placeAt(cell)),
      })),
    lookouts: lookouts(state),
    start: startCell(state),
  };
}
