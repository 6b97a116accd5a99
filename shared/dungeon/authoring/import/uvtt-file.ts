import { z } from 'zod';
import { isRecord } from '../../../files/schema-walk.ts';
import { fitted } from './foreign-json.ts';
import { checkLines } from './walled-floor.ts';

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

const NUMBER = /^-?\d+(\.\d+)?$/;
const SINGLE_KEYS = ['x', 'y', 'closed', 'image'];
const FLAGS = new Map([
  ['true', true],
  ['1', true],
  ['false', false],
  ['0', false],
]);

function tidiedField(key: string, given: unknown): unknown {
  const isWrapped = SINGLE_KEYS.includes(key) && Array.isArray(given) && given.length === 1;
  const value: unknown = isWrapped ? given[0] : given;
  if (key === 'x' || key === 'y')
    return typeof value === 'string' && NUMBER.test(value) ? Number(value) : value;
  if (value === null) return undefined;
  if (key === 'closed' && typeof value !== 'object') return FLAGS.get(String(value).toLowerCase()) ?? value;
  return tidied(value);
}

/** Scripts and converters write a value in a list of one, a number or a flag as text, and null for nothing. */
function tidied(json: unknown): unknown {
  if (Array.isArray(json)) return json.map(tidied);
  if (!isRecord(json)) return json;
  return Object.fromEntries(Object.entries(json).map(([key, value]) => [key, tidiedField(key, value)]));
}

export function parseUvtt(json: unknown): Uvtt {
  const uvtt = fitted(uvttSchema, tidied(json));
  const { map_size: size } = uvtt.resolution;
  const lines = [
    ...uvtt.line_of_sight,
    ...uvtt.objects_line_of_sight,
    ...uvtt.portals.map(({ bounds }) => bounds),
  ];
  checkLines(lines, size);
  return uvtt;
}
