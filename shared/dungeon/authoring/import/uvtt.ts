import { reject } from '../../../files/bad-file.ts';
import { excerpt } from '../../../files/problem.ts';
import { importCause } from './causes.ts';
import type { Corrections } from './corrections.ts';
import { cellsInside, doorEdges, edgesAlong, type Spot, type WallLines } from './lines.ts';
import { guessFloor, type Pixels } from './pixels.ts';
import type { Picture } from './plain-picture.ts';
import { MAX_MAP_CELLS, type MapSource, Plan, type PlannedDoor } from './plan.ts';
import type { Uvtt } from './uvtt-file.ts';
import { findFloor } from './walled-floor.ts';

/** In squares. A point this near a grid line was snapped to it. */
const SNAPPED = 0.02;

type Shift = (spot: Spot) => Spot;

function addPortals(plan: Plan, { portals }: Uvtt, onMap: Shift, windows: boolean): void {
  let unclosed = 0;
  // A door's frame can come as a second portal that is not closed, so the closed ones go last and win.
  for (const { bounds, closed } of portals.toSorted((a, b) => Number(a.closed) - Number(b.closed))) {
    const edges = doorEdges(plan, onMap(bounds[0]), onMap(bounds[1]));
    const door: PlannedDoor = { kind: 'door', open: !closed };
    if (!closed && edges.length > 0) unclosed++;
    for (const edge of edges) {
      plan.walls.add(edge);
      if (closed || !windows) plan.doors.set(edge, door);
      if (closed) plan.doubts.delete(edge);
      else plan.doubts.add(edge);
    }
  }
  if (unclosed > 0) plan.warn('openPortals', { count: unclosed, windows: String(windows) });
}

/** A pillar or a boulder fills the squares whose middle it covers. */
function addObjects(plan: Plan, { objects_line_of_sight: outlines }: Uvtt, onMap: Shift): void {
  let covered = 0;
  for (const outline of outlines) {
    const cells = cellsInside(plan, outline.map(onMap));
    covered += cells.length;
    if (covered > MAX_MAP_CELLS) reject(importCause('tooMany', { what: 'cells', limit: MAX_MAP_CELLS }));
    for (const cell of cells) plan.terrain.set(cell, 'rubble');
  }
}

/**
 * How far into the first square the picture begins, along one axis. A crop can cut through squares, and the grid
 * stays that of the whole map, unless the walls follow the picture's corner.
 */
function insetOf({ resolution, line_of_sight: walls }: Uvtt, axis: 'x' | 'y'): number {
  const corner = resolution.map_origin[axis];
  const inset = corner - Math.ceil(corner - 0.5);
  const places = walls.flat().map((spot) => spot[axis]);
  const snappedTo = (line: number): number =>
    places.filter((place) => Math.abs(place - line - Math.round(place - line)) < SNAPPED).length;
  return snappedTo(inset) > snappedTo(0) ? 0 : inset;
}

function linesOf({ portals, line_of_sight: walls }: Uvtt, onMap: Shift, windows: boolean): WallLines {
  const lines: WallLines = { walls: walls.map((line) => line.map(onMap)), doors: [] };
  for (const { bounds, closed } of portals) {
    const ends: [Spot, Spot] = [onMap(bounds[0]), onMap(bounds[1])];
    if (closed || !windows) lines.doors.push({ ends, door: { kind: 'door', open: false } });
    else lines.walls.push(ends);
  }
  return lines;
}

/** With no picture, whatever `image` holds is the name of one, which is never opened. */
export function readUvtt(uvtt: Uvtt, picture: Picture | null, pixels: Pixels | null): MapSource {
  const { map_origin: origin, map_size: size } = uvtt.resolution;
  const inset = { x: insetOf(uvtt, 'x'), y: insetOf(uvtt, 'y') };
  const onMap: Shift = ({ x, y }) => ({ x: x - origin.x + inset.x, y: y - origin.y + inset.y });
  const squares = (axis: 'x' | 'y'): number => Math.max(1, Math.round(inset[axis] + size[axis]));

  function plan(corrections: Corrections): Plan {
    const made = new Plan(squares('x'), squares('y'));
    if (picture) {
      // The picture's own size, since one that was compressed afterwards no longer matches `pixels_per_grid`.
      const cellPixels = picture.width / size.x;
      made.grid = { cellPixels, origin: [0 - inset.x * cellPixels, 0 - inset.y * cellPixels] };
    } else if (uvtt.image?.trim()) made.warn('pictureElsewhere', { name: excerpt(uvtt.image) });
    else made.warn('noPicture');
    for (const line of uvtt.line_of_sight) {
      for (const edge of edgesAlong(made, line.map(onMap))) made.walls.add(edge);
    }
    addPortals(made, uvtt, onMap, corrections.windows);
    addObjects(made, uvtt, onMap);
    if (made.walls.size === 0) guessFloor(made, pixels);
    else findFloor(made, linesOf(uvtt, onMap, corrections.windows), corrections.outside);
    return made;
  }
  return { format: 'uvtt', picture, plan };
}
