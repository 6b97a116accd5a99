import { z } from 'zod';
import { reject } from '../bundle/bad-file.ts';
import { importCause } from './causes.ts';
import type { Corrections } from './corrections.ts';
import { keepEnclosedFloor } from './enclosed.ts';
import { fitted } from './foreign-json.ts';
import { cellsInside, doorEdges, edgesAlong, type Spot } from './lines.ts';
import { guessFloor, type Pixels } from './pixels.ts';
import type { Picture } from './plain-picture.ts';
import { MAX_MAP_CELLS, type MapSource, Plan, type PlannedDoor } from './plan.ts';

const MAX_SEGMENTS = 200_000;

const spotSchema = z.object({ x: z.number(), y: z.number() });
const linesSchema = z.array(z.array(spotSchema));
const side = z.number().min(0.5);

const uvttSchema = z.object({
  resolution: z.object({
    map_origin: spotSchema.default({ x: 0, y: 0 }),
    map_size: z.object({ x: side, y: side }),
  }),
  line_of_sight: linesSchema.default([]),
  objects_line_of_sight: linesSchema.default([]),
  portals: z
    .array(z.object({ bounds: z.tuple([spotSchema, spotSchema]), closed: z.boolean().default(true) }))
    .default([]),
  image: z.string().nullish(),
  /** What Oubliette's own export adds. */
  oubliette: z.object({ geometry: z.string(), bundle: z.string() }).optional(),
});
export type Uvtt = z.infer<typeof uvttSchema>;

export function parseUvtt(json: unknown): Uvtt {
  const uvtt = fitted(uvttSchema, json);
  const { map_size: size } = uvtt.resolution;
  const lines = [
    ...uvtt.line_of_sight,
    ...uvtt.objects_line_of_sight,
    ...uvtt.portals.map(({ bounds }) => bounds),
  ];
  if (lines.reduce((sum, line) => sum + line.length, 0) > MAX_SEGMENTS) {
    reject(importCause('tooMany', { what: 'segments', limit: MAX_SEGMENTS }));
  }
  const steps = lines.flatMap((line) =>
    line.map(({ x, y }, index) => {
      const before = line[index - 1] ?? { x, y };
      return Math.min(size.x, Math.abs(x - before.x)) + Math.min(size.y, Math.abs(y - before.y));
    }),
  );
  if (steps.reduce((sum, step) => sum + step, 0) > MAX_MAP_CELLS) {
    reject(importCause('tooMany', { what: 'cells', limit: MAX_MAP_CELLS }));
  }
  return uvtt;
}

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

export function readUvtt(uvtt: Uvtt, picture: Picture | null, pixels: Pixels | null): MapSource {
  const { map_origin: origin, map_size: size } = uvtt.resolution;
  const onMap: Shift = ({ x, y }) => ({ x: x - origin.x, y: y - origin.y });

  function plan({ windows, outside }: Corrections): Plan {
    const made = new Plan(Math.round(size.x), Math.round(size.y));
    // The picture's own size, since one that was compressed afterwards no longer matches `pixels_per_grid`.
    if (picture) made.grid = { cellPixels: picture.width / size.x, origin: [0, 0] };
    else made.warn('noPicture');
    for (const line of uvtt.line_of_sight) {
      for (const edge of edgesAlong(made, line.map(onMap))) made.walls.add(edge);
    }
    addPortals(made, uvtt, onMap, windows);
    addObjects(made, uvtt, onMap);
    if (made.walls.size === 0) guessFloor(made, pixels);
    else {
      made.floor = new Set(made.cells());
      keepEnclosedFloor(made, outside);
      made.warn('floorFromWalls', { outside: String(made.outside) });
    }
    return made;
  }
  return { format: 'uvtt', picture, plan };
}
