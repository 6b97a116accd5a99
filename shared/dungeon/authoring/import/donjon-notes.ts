import { z } from 'zod';
import type { Cell } from '../../../grid/cell.ts';
import type { Plan } from './plan.ts';

// What a donjon file says in words. It is all optional, so a part in another shape is passed over.

const words = z.string().optional().catch(undefined);

const roomSchema = z.object({
  id: z.coerce.number(),
  contents: z
    .object({ summary: words, detail: z.object({ room_features: words }).optional().catch(undefined) })
    .catch({}),
  doors: z.record(z.string(), z.array(z.object({ secret: words }))).catch({}),
});

const featureSchema = z.object({
  detail: z.string(),
  marks: z.array(z.object({ row: z.int(), col: z.int() })).catch([]),
});

const byKey = z.record(z.string(), z.unknown()).catch({});

export const donjonNotesSchema = z.object({
  rooms: z.array(z.unknown()).default([]),
  details: byKey,
  corridor_features: byKey,
  wandering_monsters: byKey,
});
type Notes = z.infer<typeof donjonNotesSchema>;

/** donjon wraps its lines, and indents what follows. */
const unwrapped = (text: string): string => text.replace(/\s+/g, ' ');
const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** A room's summary names its monsters, traps and treasure, whose statistics belong to another game. */
function addRooms(plan: Plan, { rooms }: Notes, cellsByRoom: ReadonlyMap<number, Cell[]>): boolean {
  const described = rooms.flatMap((room) => roomSchema.safeParse(room).data ?? []);
  const byId = new Map(described.map((room) => [room.id, room]));
  for (const [number, cells] of cellsByRoom) {
    const { contents, doors = {} } = byId.get(number) ?? {};
    const secrets = Object.values(doors).flatMap((side) => side.map(({ secret }) => secret));
    const lines = [contents?.detail?.room_features, contents?.summary, ...secrets];
    const notes = lines.flatMap((line) => (line && line !== 'Empty' ? unwrapped(line) : [])).join('\n');
    const cell = cells[cells.length >> 1];
    if (cell !== undefined) plan.labels.push({ cell, number, notes: notes || undefined });
  }
  return described.some(({ contents }) => contents.summary && contents.summary !== 'Empty');
}

/** Unlike other coordinates, a feature's marks count the bleed. */
function addCorridorFeatures(plan: Plan, { corridor_features: features }: Notes): void {
  for (const { detail, marks } of Object.values(features).flatMap(
    (each) => featureSchema.safeParse(each).data ?? [],
  )) {
    const notes = unwrapped(detail);
    const cells = marks.flatMap(({ col, row }) => plan.cellAt(col, row) ?? []);
    for (const cell of cells) plan.labels.push({ cell, notes });
    if (cells.length === 0) plan.notes.push(notes);
  }
}

/** The history is the story. All the rest is for the overlord. */
export function addDonjonNotes(plan: Plan, notes: Notes, cellsByRoom: ReadonlyMap<number, Cell[]>): void {
  for (const [key, text] of Object.entries(notes.details)) {
    if (typeof text !== 'string' || text === '') continue;
    if (key === 'history') plan.story = unwrapped(text);
    else plan.notes.push(`${capitalised(key)}: ${unwrapped(text)}`);
  }
  const wanderers = Object.values(notes.wandering_monsters).filter((text) => typeof text === 'string');
  if (wanderers.length > 0) plan.notes.push(['Wandering monsters:', ...wanderers.map(unwrapped)].join('\n'));
  addCorridorFeatures(plan, notes);
  if (addRooms(plan, notes, cellsByRoom) || wanderers.length > 0) plan.warn('otherGame');
}
