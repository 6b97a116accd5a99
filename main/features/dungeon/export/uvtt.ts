import type { Bundle } from '../../../../shared/dungeon/authoring/bundle/bundle.ts';
import type { Spot } from '../../../../shared/dungeon/authoring/import/lines.ts';
import { runsOf } from '../../../../shared/dungeon/authoring/import/segments.ts';
import { paintMap } from '../../../../shared/dungeon/authoring/print/paint-map.ts';
import { COLOURS } from '../../../../shared/dungeon/authoring/print/pen.ts';
import { grown } from '../../../../shared/dungeon/authoring/print/sheet.ts';
import { isSolid } from '../../../../shared/dungeon/model/terrain.ts';
import { type Edge, endsOf, isHorizontal, northEdge } from '../../../../shared/grid/edge.ts';
import { hashOf } from '../../../pictures/pictures.ts';
import { pixelsFor, type Subject } from './subject.ts';
import { writeBundle } from './write-bundle.ts';

const FORMAT = 0.3;
const PIXELS = 100;

interface Geometry {
  line_of_sight: Spot[][];
  objects_line_of_sight: Spot[][];
  portals: { bounds: Spot[]; closed: boolean }[];
}

/** Tells whether another tool has changed the walls since, which would make the scenario inside stale. */
export function geometryHash({
  line_of_sight: walls,
  objects_line_of_sight: objects,
  portals,
}: Geometry): string {
  const numbersOf = (line: Spot[]): number[] => line.flatMap(({ x, y }) => [x, y]);
  const doors = portals.map(({ bounds, closed }) => [numbersOf(bounds), closed]);
  // With no objects, this is the hash that exports had before they held any.
  return hashOf(Buffer.from(JSON.stringify([walls.map(numbersOf), doors, ...objects.map(numbersOf)])));
}

/** Walls, doors and a bare picture for other tabletops. The whole bundle rides along in a field that they ignore. */
export async function writeUvtt(
  { studio, sheet, things, background }: Subject,
  bundle: Bundle,
): Promise<Uint8Array> {
  const { layout } = sheet;
  const view = grown(sheet.box, 1);
  const pixels = pixelsFor(view, PIXELS);
  const canvas = studio.canvas(view.width * pixels, view.height * pixels, COLOURS.paper);
  paintMap(studio.pen(canvas, view, pixels, undefined, background), sheet, things, false);

  function lineOf(run: readonly Edge[]): [Spot, Spot] {
    const [{ x1, y1 }, { x2, y2 }] = [endsOf(run[0] ?? 0), endsOf(run.at(-1) ?? 0)];
    return [
      { x: x1 - view.x, y: y1 - view.y },
      { x: x2 - view.x, y: y2 - view.y },
    ];
  }
  /** Round one row of squares, given by their north edges. */
  function outlineOf(row: readonly Edge[]): Spot[] {
    const [left, right] = lineOf(row);
    return [left, right, { ...right, y: right.y + 1 }, { ...left, y: left.y + 1 }, left];
  }
  const solid = [...sheet.cells].filter((cell) => isSolid(layout.terrain.get(cell)));
  const geometry = {
    objects_line_of_sight: runsOf(solid.map(northEdge)).map(outlineOf),
    line_of_sight: runsOf(layout.walls).map(lineOf),
    portals: layout.doors.map(({ edges }) => {
      const [from, to] = lineOf(edges);
      return {
        position: { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 },
        bounds: [from, to],
        rotation: isHorizontal(edges[0] ?? 0) ? 0 : Math.PI / 2,
        // Foundry takes a portal that is not closed for a window, which nobody can pass.
        closed: true,
        freestanding: false,
      };
    }),
  };
  const file = {
    format: FORMAT,
    resolution: {
      map_origin: { x: 0, y: 0 },
      map_size: { x: view.width, y: view.height },
      pixels_per_grid: pixels,
    },
    ...geometry,
    environment: { baked_lighting: true, ambient_light: 'ffffffff' },
    lights: [],
    image: (await canvas.encode('png')).toString('base64'),
    oubliette: {
      geometry: geometryHash(geometry),
      bundle: Buffer.from(writeBundle(bundle)).toString('base64'),
    },
  };
  return Buffer.from(JSON.stringify(file));
}
