import { type Cell, distance } from '../../../grid/cell.ts';
import { footprint, isOblong, type Place, placeAt, type Size } from '../../../grid/footprint.ts';
import { fitsOn } from '../../board/footing.ts';
import { exploredTiles, isObstacle, isWalledUp, spreadFrom, terrainAt, trapAt } from '../../board/ground.ts';
import { groundOf } from '../../board/state-ground.ts';
import type { DungeonState, Figure } from '../../model/state.ts';
import { woundsOnEntry } from '../../model/terrain.ts';
import { allFigures, cellsOf, isSwallowed, sizeOf } from './stats.ts';

/** Who covers each cell, unconscious heroes included, leaving one figure out. */
export function occupants(state: DungeonState, exceptId: string | null): Map<Cell, Figure> {
  const byCell = new Map<Cell, Figure>();
  for (const figure of allFigures(state)) {
    if (figure.id === exceptId || isSwallowed(figure)) continue;
    for (const cell of cellsOf(state, figure)) byCell.set(cell, figure);
  }
  return byCell;
}

export const fits = (state: DungeonState, size: Size, place: Place): boolean =>
  fitsOn(groundOf(state), size, place);

export function isFree(
  state: DungeonState,
  size: Size,
  place: Place,
  taken: ReadonlyMap<Cell, Figure>,
): boolean {
  return (
    fits(state, size, place) &&
    footprint(size, place).every((cell) => !taken.has(cell) && !isObstacle(state, cell))
  );
}

export function standsFree(state: DungeonState, figure: Figure): boolean {
  if (isSwallowed(figure)) return true;
  const base = cellsOf(state, figure);
  const isInTheWay = (other: Figure): boolean =>
    other.id !== figure.id &&
    !isSwallowed(other) &&
    cellsOf(state, other).some((cell) => base.includes(cell));
  return (
    fits(state, sizeOf(state, figure), figure.place) &&
    !base.some((cell) => isObstacle(state, cell)) &&
    !allFigures(state).some(isInTheWay)
  );
}

/** Ground that wounds, or a trap that the heroes know of. */
function isKnownHarm(state: DungeonState, cell: Cell): boolean {
  return woundsOnEntry(terrainAt(state, cell)) > 0 || trapAt(state, cell)?.detected === true;
}

/**
 * The nearest free explored place that fits: by walking if there is one, else as the crow flies.
 * Of those as near, a harmless one (V5.5).
 */
export function nearestFree(
  state: DungeonState,
  size: Size,
  wanted: Place,
  exceptId: string | null,
  avoided: readonly Cell[] = [],
): Place | null {
  const taken = occupants(state, exceptId);
  const turns = isOblong(size) ? [wanted.turned === true, wanted.turned !== true] : [false];
  const freeAt = (cell: Cell): Place | undefined =>
    turns
      .map((turned) => placeAt(cell, turned))
      .find(
        (place) =>
          isFree(state, size, place, taken) && !footprint(size, place).some((each) => avoided.includes(each)),
      );
  const harms = (place: Place): boolean => footprint(size, place).some((cell) => isKnownHarm(state, cell));
  let harmful: { place: Place; steps: number } | undefined;
  for (const [cell, steps] of spreadFrom(state, wanted.cell)) {
    if (harmful && steps > harmful.steps) break;
    const place = freeAt(cell);
    if (place && !harms(place)) return place;
    if (place) harmful ??= { place, steps };
  }
  if (harmful) return harmful.place;
  const anywhere = exploredTiles(state).flatMap((tile) => tile.cells.flatMap((cell) => freeAt(cell) ?? []));
  const away = (place: Place): number => distance(place.cell, wanted.cell);
  anywhere.sort((a, b) => away(a) - away(b) || Number(harms(a)) - Number(harms(b)) || a.cell - b.cell);
  return anywhere[0] ?? null;
}

/** Where a figure could be thrown: over figures and obstacles, but not through walls. */
export function freePlacesWithin(state: DungeonState, figure: Figure, spaces: number): Place[] {
  const taken = occupants(state, figure.id);
  const places: Place[] = [];
  for (const [cell, steps] of spreadFrom(state, figure.place.cell, (cell) => !isWalledUp(state, cell))) {
    if (steps > spaces) break;
    const place = placeAt(cell, figure.place.turned);
    if (steps > 0 && isFree(state, sizeOf(state, figure), place, taken)) places.push(place);
  }
  return places;
}
