import { z } from 'zod';
import { BadFile } from '../../../files/bad-file.ts';
import { errorAt, excerpt } from '../../../files/problem.ts';
import { type Cell, cellAt } from '../../../grid/cell.ts';
import type { DoorKind } from '../../model/scenario/vocabulary.ts';
import { importCause } from './causes.ts';
import { addDonjonNotes, donjonNotesSchema } from './donjon-notes.ts';
import { hangDoors } from './door-cells.ts';
import { fitted } from './foreign-json.ts';
import { type MapSource, Plan } from './plan.ts';

const mask = (usual: number): z.ZodDefault<z.ZodInt> => z.int().default(usual);

const bitsSchema = z.object({
  room: mask(0x2),
  corridor: mask(0x4),
  room_id: mask(0xffc0),
  arch: mask(0x10000),
  door: mask(0x20000),
  locked: mask(0x40000),
  trapped: mask(0x80000),
  secret: mask(0x100000),
  portcullis: mask(0x200000),
  stair_down: mask(0x400000),
  stair_up: mask(0x800000),
});
const ROOM_ID_SHIFT = 6;

const donjonSchema = z.object({
  cell_bit: bitsSchema.prefault({}),
  cells: z.array(z.array(z.int())).min(1),
  ...donjonNotesSchema.shape,
  settings: z.object({ name: z.string().nullish(), bleed: z.coerce.number().default(0) }).prefault({}),
  egress: z.array(z.object({ row: z.int(), col: z.int() })).default([]),
});
type Dungeon = z.infer<typeof donjonSchema>;

const widthOf = (rows: readonly unknown[][]): number =>
  rows.reduce((most, row) => Math.max(most, row.length), 0);

function planOfJson(dungeon: Dungeon): Plan {
  const { cell_bit: bit, cells, settings, egress } = dungeon;
  const plan = new Plan(widthOf(cells), cells.length);
  const doorways = new Map<Cell, DoorKind>();
  const cellsByRoom = new Map<number, Cell[]>();
  const anyDoor = bit.door | bit.locked | bit.trapped | bit.secret | bit.portcullis;
  let madePlain = 0;
  for (const [y, row] of cells.entries()) {
    for (const [x, bits] of row.entries()) {
      if (!(bits & (bit.room | bit.corridor | bit.arch | anyDoor))) continue;
      const cell = cellAt(x, y);
      plan.floor.add(cell);
      if (bits & bit.secret) doorways.set(cell, 'secret');
      else if (bits & anyDoor) doorways.set(cell, bits & bit.portcullis ? 'portcullis' : 'door');
      if (bits & (bit.locked | bit.trapped)) madePlain++;
      if (bits & bit.stair_up) plan.entrance ??= cell;
      if (bits & bit.stair_down) plan.goal ??= cell;
      const room = bits & bit.room ? (bits & bit.room_id) >> ROOM_ID_SHIFT : 0;
      if (room > 0 && !cellsByRoom.has(room)) cellsByRoom.set(room, []);
      cellsByRoom.get(room)?.push(cell);
    }
  }
  // `bleed` pads the cells, but not the coordinates given anywhere else.
  if (egress[0])
    plan.entrance ??= plan.cellAt(egress[0].col + settings.bleed, egress[0].row + settings.bleed);
  hangDoors(plan, doorways);
  addDonjonNotes(plan, dungeon, cellsByRoom);
  if (madePlain > 0) plan.warn('plainDoors', { count: madePlain });
  plan.title = settings.name ?? undefined;
  return plan;
}

export function readDonjonJson(json: unknown): MapSource {
  const dungeon = fitted(donjonSchema, json);
  return { format: 'donjon', picture: null, plan: () => planOfJson(dungeon) };
}

const TOKEN = /^(F|D[SP]?[TBLR]|SUU?|SDD?)$/;
const DOOR_BY_PREFIX: Readonly<Record<string, DoorKind>> = { D: 'door', DS: 'secret', DP: 'portcullis' };
/** A spreadsheet saves the same grid with commas or semicolons, and may quote its fields. */
const SEPARATOR = /[\t,;]/;
const SAMPLE_LENGTH = 20_000;

const tokenOf = (field: string): string => field.replaceAll('"', '').trim().toUpperCase();

export function isDonjonTsv(text: string): boolean {
  const sample = text.replace(/^[\s,;"]+/, '').slice(0, SAMPLE_LENGTH);
  const tokens = sample
    .split(/[\t,;\n]/)
    .map(tokenOf)
    .filter(Boolean);
  return SEPARATOR.test(sample) && tokens.filter((token) => TOKEN.test(token)).length > tokens.length / 2;
}

function planOfTsv(rows: string[][]): Plan {
  const plan = new Plan(widthOf(rows), rows.length);
  const doorways = new Map<Cell, DoorKind>();
  for (const [y, row] of rows.entries()) {
    for (const [x, field] of row.entries()) {
      const token = tokenOf(field);
      if (token === '') continue;
      if (!TOKEN.test(token)) {
        const problem = errorAt([], importCause('unknownToken', { name: excerpt(field) }));
        throw new BadFile([{ ...problem, position: { line: y + 1, column: x + 1 } }]);
      }
      const cell = cellAt(x, y);
      const door = DOOR_BY_PREFIX[token.slice(0, -1)];
      plan.floor.add(cell);
      if (door) doorways.set(cell, door);
      if (token === 'SUU') plan.entrance ??= cell;
      if (token === 'SDD') plan.goal ??= cell;
    }
  }
  hangDoors(plan, doorways);
  return plan;
}

/** Twice the largest map, which is enough to say by how much an honest one is too large. */
const MOST_FIELDS = 1024;

export function readDonjonTsv(text: string): MapSource {
  const lines = text.split('\n', MOST_FIELDS);
  while (lines.at(-1) === '') lines.pop();
  const rows = lines.map((line) => line.split(SEPARATOR, MOST_FIELDS));
  return { format: 'donjonTsv', picture: null, plan: () => planOfTsv(rows) };
}
