import { z } from 'zod';
import { reject } from '../../../files/bad-file.ts';
import { type Cell, cellAt, shift } from '../../../grid/cell.ts';
import { edgeBetween } from '../../../grid/edge.ts';
import type { DoorKind } from '../../model/scenario/vocabulary.ts';
import { importCause } from './causes.ts';
import { type Box, boxRound } from './flood.ts';
import { fitted } from './foreign-json.ts';
import { MAX_MAP_CELLS, type MapSource, Plan, withRef } from './plan.ts';

const place = { x: z.int(), y: z.int() };
const unit = z.int().min(-1).max(1);

const rectSchema = z.object({
  ...place,
  w: z.int().min(1),
  h: z.int().min(1),
  rotunda: z.boolean().default(false),
  ending: z.boolean().default(false),
});

const noteSchema = z.object({
  text: z.string(),
  ref: z.union([z.string(), z.number()]).transform(String).catch(''),
  pos: z.object({ x: z.number(), y: z.number() }),
});

const watabouSchema = z.object({
  title: z.string().nullish(),
  story: z.string().nullish(),
  rects: z.array(rectSchema).min(1),
  doors: z.array(z.object({ ...place, dir: z.object({ x: unit, y: unit }), type: z.int() })).default([]),
  notes: z.array(noteSchema).default([]),
  columns: z.array(z.unknown()).default([]),
  water: z.array(z.object(place)).default([]),
});
type Dungeon = z.infer<typeof watabouSchema>;

const ENTRANCE = 3;
/** By Watabou's code. Null is a way that nothing closes: a passage, an arch, an entrance, stairs or steps. */
const DOOR_BY_TYPE: readonly (DoorKind | null)[] = [
  null,
  'door',
  null,
  null,
  'portcullis',
  'door',
  'secret',
  'door',
  null,
  null,
];

function* cellsOf({ x, y, w, h, rotunda }: z.infer<typeof rectSchema>, box: Box): Generator<Cell> {
  for (let row = 0; row < h; row++) {
    for (let column = 0; column < w; column++) {
      const fromMiddle = Math.hypot((column + 0.5) / w - 0.5, (row + 0.5) / h - 0.5);
      if (!rotunda || fromMiddle <= 0.5) yield cellAt(x - box.x + column, y - box.y + row);
    }
  }
}

function addDoors(plan: Plan, { doors }: Dungeon, box: Box): void {
  for (const { x, y, dir, type } of doors) {
    const cell = plan.cellAt(x - box.x, y - box.y);
    if (cell === undefined || Math.abs(dir.x) + Math.abs(dir.y) !== 1) continue;
    if (type === ENTRANCE && (plan.entrance === undefined || (x === 0 && y === 0))) plan.entrance = cell;
    const kind = type in DOOR_BY_TYPE ? DOOR_BY_TYPE[type] : 'door';
    // `dir` leads away from the entrance, so the door goes in the wall that the heroes see first.
    const sides = [shift(cell, -dir.x, -dir.y), shift(cell, dir.x, dir.y)];
    const edge = sides.map((side) => edgeBetween(cell, side)).find((each) => plan.joinsFloor(each));
    if (kind && edge !== undefined) plan.doors.set(edge, { kind, open: false });
  }
  const unknown = doors.filter(({ type }) => !(type in DOOR_BY_TYPE)).length;
  if (unknown > 0) plan.warn('unknownDoors', { count: unknown });
}

function planOf(dungeon: Dungeon): Plan {
  const box = boxRound(dungeon.rects.map(({ x, y, w, h }) => ({ x, y, width: w, height: h })));
  const plan = new Plan(box.width, box.height);
  if (dungeon.rects.reduce((sum, { w, h }) => sum + w * h, 0) > MAX_MAP_CELLS) {
    reject(importCause('tooMany', { what: 'cells', limit: MAX_MAP_CELLS }));
  }
  for (const rect of dungeon.rects) {
    for (const cell of cellsOf(rect, box)) plan.floor.add(cell);
    if (rect.ending) plan.goal = plan.cellAt(rect.x - box.x + rect.w / 2, rect.y - box.y + rect.h / 2);
  }
  addDoors(plan, dungeon, box);
  for (const { x, y } of dungeon.water) {
    const cell = plan.cellAt(x - box.x, y - box.y);
    if (cell !== undefined) plan.terrain.set(cell, 'water');
  }
  for (const { text, ref, pos } of dungeon.notes) {
    const cell = plan.cellAt(pos.x - box.x, pos.y - box.y);
    const number = /^[1-9]\d{0,3}$/.test(ref) ? Number(ref) : undefined;
    if (cell === undefined) plan.notes.push(withRef(ref, text));
    else plan.labels.push({ cell, number, notes: number ? text : withRef(ref, text) });
  }
  if (dungeon.columns.length > 0) plan.warn('columns', { count: dungeon.columns.length });
  plan.title = dungeon.title ?? undefined;
  plan.story = dungeon.story ?? undefined;
  return plan;
}

/** Watabou's One Page Dungeon. */
export function readWatabou(json: unknown): MapSource {
  const dungeon = fitted(watabouSchema, json);
  return { format: 'watabou', picture: null, plan: () => planOf(dungeon) };
}
