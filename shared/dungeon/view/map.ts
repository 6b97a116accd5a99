import { memo } from '../../core/memo.ts';
import type { LocalText } from '../../core/text.ts';
import { type Cell, inReadingOrder } from '../../grid/cell.ts';
import { edgesOf } from '../../grid/edge.ts';
import { footprint, placeAt } from '../../grid/footprint.ts';
import { BOULDER_SIDE, isCollapsing, type Point } from '../../scenario/vocabulary.ts';
import {
  doorState,
  fogCells,
  isExplored,
  isTileExplored,
  layoutIn,
  startCell,
  terrainAt,
} from '../board/ground.ts';
import { itemCard } from '../content.ts';
import { keyOf } from '../deeds/door.ts';
import { doorId, isDoorKnown } from '../explore/doors.ts';
import { tileId } from '../explore/reveal.ts';
import { lookouts } from '../explore/zones.ts';
import { isInView, isMoving, trackOf } from '../hazards/track.ts';
import type { DungeonState, Treasure } from '../state.ts';
import { tilePicture } from './pictures.ts';
import type { MapView } from './schema.ts';

interface Look {
  name: LocalText;
  icon: string;
  colour: string | null;
}

const GOLD: Look = { name: { en: 'Pile of gold', fr: 'Tas d’or' }, icon: 'coins-pile', colour: null };
const CHEST: Look = { name: { en: 'Chest', fr: 'Coffre' }, icon: 'chest', colour: null };

function lookOf({ setup }: DungeonState, { kind, id }: Treasure): Look {
  const key = setup.scenario.keys.find((candidate) => candidate.id === id);
  if (kind === 'key' && key) return { name: key.name, icon: 'key', colour: key.colour };
  if (kind !== 'item' || id === null) return kind === 'gold' ? GOLD : CHEST;
  const { name, icon } = itemCard(setup.pack, id);
  return { name, icon, colour: null };
}

const mapMemos = { secrets: memo<MapView>(), known: memo<MapView>() };

/** The very same value for as long as the map has not changed. */
export function mapView(state: DungeonState, seesSecrets: boolean): MapView {
  const { setup, tiles, doors, terrain, traps, rollers, treasure, leversPulled, freed, searched } = state;
  const sources = [tiles, doors, terrain, traps, rollers, treasure, leversPulled, freed, searched];
  return mapMemos[seesSecrets ? 'secrets' : 'known'](setup, sources, () => drawMap(state, seesSecrets));
}

/** Every list is in the board's own order, as the scenario's order could hint at what is left out. */
function drawMap(state: DungeonState, seesSecrets: boolean): MapView {
  const layout = layoutIn(state);
  const isHidden = (cell: Cell): boolean => !isExplored(state, cell);
  const { scenario } = state.setup;
  const spotAt = (at: Point): { cell: Cell; hidden: boolean } => ({
    cell: layout.cellOf(at),
    hidden: isHidden(layout.cellOf(at)),
  });
  const shown = <Thing extends { hidden: boolean }>(things: Thing[]): Thing[] =>
    things.filter(({ hidden }) => seesSecrets || !hidden);
  const shownByCell = <Thing extends { hidden: boolean; cell: Cell }>(things: Thing[]): Thing[] =>
    shown(things).sort((a, b) => a.cell - b.cell);

  const tiles = shown(
    layout.tiles.map((tile) => {
      const { name, theme } = tile.spec;
      return {
        id: tileId(tile),
        name,
        theme,
        cells: tile.cells,
        picture: tilePicture(state, tile),
        hidden: !isTileExplored(state, tile),
      };
    }),
  ).sort((a, b) => a.id - b.id);
  const floor = tiles.flatMap((tile) => tile.cells);

  const doors = shown(
    layout.doors.map((door) => {
      const { open, locked } = doorState(state, door);
      const lock = locked && !open ? keyOf(state, door) : null;
      return {
        id: doorId(door),
        edges: door.edges,
        kind: door.spec.kind,
        open,
        lock,
        hidden: !isDoorKnown(state, door),
      };
    }),
  ).sort((a, b) => a.id - b.id);
  const doorEdges = new Set(doors.flatMap((door) => door.edges));
  const looksSolid = (edge: number): boolean =>
    layout.walls.has(edge) || (!!layout.doorAt(edge) && !doorEdges.has(edge));

  return {
    tiles,
    walls: inReadingOrder(new Set(floor.flatMap(edgesOf).filter(looksSolid))),
    doors,
    fog: inReadingOrder(fogCells(state)),
    terrain: floor.flatMap((cell) => {
      const kind = terrainAt(state, cell);
      return kind ? [{ cell, kind, hidden: isHidden(cell) }] : [];
    }),
    stairs: shownByCell(
      [...layout.stairs].map(([cell, to]) => ({
        cell,
        to: seesSecrets || !isHidden(to) ? to : null,
        hidden: isHidden(cell),
      })),
    ),
    decor: shownByCell(scenario.decor.map(({ kind, at }) => ({ ...spotAt(at), kind }))),
    treasure: shownByCell(
      state.treasure.map((found) => ({
        cell: found.cell,
        kind: found.kind,
        ...lookOf(state, found),
        hidden: isHidden(found.cell),
      })),
    ),
    traps: shownByCell(
      state.traps.flatMap(({ cells, kind, detected }) =>
        cells.map((cell) => ({
          cell,
          kind: !seesSecrets && isCollapsing(kind) ? ('marker' as const) : kind,
          hidden: !detected || isHidden(cell),
        })),
      ),
    ),
    rollers: shown(
      state.rollers.map((roller, index) => ({
        id: roller.id ?? -1 - index,
        kind: roller.kind,
        cells: roller.cells,
        heading: roller.heading,
        moving: isMoving(roller),
        track: trackOf(state, roller),
        hidden: !isInView(state, roller),
      })),
    ).sort((a, b) => a.id - b.id),
    ramps: shownByCell(scenario.ramps.map(({ at, heading }) => ({ ...spotAt(at), heading }))).map(
      ({ cell, ...ramp }) => ({
        ...ramp,
        cells: footprint([BOULDER_SIDE, BOULDER_SIDE], placeAt(cell)),
      }),
    ),
    levers: shownByCell(
      scenario.levers.map(({ id, at, name, icon }) => ({
        ...spotAt(at),
        name,
        icon,
        pulled: state.leversPulled.includes(id),
      })),
    ),
    captives: shownByCell(
      scenario.escorts
        .filter(({ id }) => !state.freed.includes(id))
        .map(({ at, name, icon }) => ({ ...spotAt(at), name, icon })),
    ),
    lookouts: lookouts(state),
    searched: state.searched,
    start: startCell(state),
  };
}
