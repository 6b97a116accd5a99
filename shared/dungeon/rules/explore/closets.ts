import { derived } from '../../../core/memo.ts';
import type { Cell } from '../../../grid/cell.ts';
import { cellsBeside, type Edge, edgesOf } from '../../../grid/edge.ts';
import { doorState, isExplored, isOutdoors, isSealed, layoutIn } from '../../board/ground.ts';
import { type Layout, type Tile, WALL } from '../../model/scenario/layout.ts';
import type { DungeonState } from '../../model/state.ts';

/**
 * A closet is a part of a tile that a secret door shuts off from the rest. It stays unexplored when its tile
 * is laid, or the map would give the door away.
 */

/** Cells of one tile that are joined without crossing a wall or a secret door. */
interface Part {
  cells: Cell[];
  /** Every way out, with the cell that it leads to. Stairs have no edge. */
  ways: { edge: Edge | null; beyond: Cell }[];
}

function partAround(layout: Layout, tile: Tile, first: Cell): Part {
  const cells = new Set([first]);
  const ways: Part['ways'] = [];
  for (const cell of cells) {
    const otherEnd = layout.stairs.get(cell);
    if (otherEnd !== undefined) ways.push({ edge: null, beyond: otherEnd });
    for (const edge of edgesOf(cell).filter((side) => layout.barrierAt(side) !== WALL)) {
      const beyond = cellsBeside(edge).find((side) => side !== cell) ?? cell;
      if (layout.tileAt(beyond) === tile && layout.doorAt(edge)?.spec.kind !== 'secret') cells.add(beyond);
      else ways.push({ edge, beyond });
    }
  }
  return { cells: [...cells], ways: ways.filter(({ beyond }) => !cells.has(beyond)) };
}

const partsByTile = derived((_layout: Layout) => new Map<Tile, Part[]>());

/** Largest first. */
function partsOf(layout: Layout, tile: Tile): Part[] {
  const known = partsByTile(layout).get(tile);
  if (known) return known;
  const parts: Part[] = [];
  const left = new Set(tile.cells);
  for (const first of left) {
    const part = partAround(layout, tile, first);
    for (const cell of part.cells) left.delete(cell);
    parts.push(part);
  }
  parts.sort((a, b) => b.cells.length - a.cells.length);
  partsByTile(layout).set(tile, parts);
  return parts;
}

/** A hero is in it, or explored floor leads to it by something else than a closed secret door. */
function isReached(state: DungeonState, { cells, ways }: Part): boolean {
  const isSecret = (edge: Edge | null): boolean => {
    const door = edge === null ? undefined : layoutIn(state).doorAt(edge);
    return door?.spec.kind === 'secret' && !doorState(state, door).open;
  };
  return (
    state.heroes.some(({ place }) => cells.includes(place.cell)) ||
    ways.some(({ edge, beyond }) => isExplored(state, beyond) && !isSecret(edge))
  );
}

/** The cells that stay unexplored as this tile is laid. Call it before the tile counts as explored. */
export function closetsOf(state: DungeonState, tile: Tile): Cell[] {
  const layout = layoutIn(state);
  const parts = partsOf(layout, tile);
  const reached = parts.filter((part) => isReached(state, part));
  const shown = reached.length > 0 ? reached : parts.slice(0, 1);
  const hasInnerDoor = ({ ways }: Part): boolean =>
    ways.some(({ edge, beyond }) => edge !== null && layout.tileAt(beyond) === tile);
  // A zone is known to be square, so a closet must look like any other block that is walled in.
  const isDecoy = ({ ways }: Part): boolean => isOutdoors(state) && ways.length === 0;
  return parts
    .filter((part) => !shown.includes(part) && (hasInnerDoor(part) || isDecoy(part)))
    .flatMap(({ cells }) => cells);
}

/** The cells of a closet that the heroes now have a way into, if there is one. */
export function closetOpened(state: DungeonState): { tile: Tile; cells: Cell[] } | undefined {
  if (!state.sealed?.length) return undefined;
  const layout = layoutIn(state);
  const tiles = new Set(state.sealed.flatMap((cell) => layout.tileAt(cell) ?? []));
  for (const tile of [...tiles].filter(({ index }) => state.tiles[index] === 'explored')) {
    const part = partsOf(layout, tile).find(
      (each) => each.cells.some((cell) => isSealed(state, cell)) && isReached(state, each),
    );
    if (part) return { tile, cells: part.cells };
  }
  return undefined;
}
