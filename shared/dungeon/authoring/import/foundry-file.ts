import { z } from 'zod';
import { BadFile, reject } from '../../../files/bad-file.ts';
import { isRecord } from '../../../files/schema-walk.ts';
import { importCause } from './causes.ts';
import { fitted, parseForeignJson } from './foreign-json.ts';
import { checkSegmentCount } from './walled-floor.ts';

const MAX_PACK_LINES = 5000;

/** Many scenes state no version, so they are known by having most of these. */
const MAIN_KEYS = ['walls', 'grid', 'width', 'height', 'padding'];
const LEAST_MAIN_KEYS = 3;

const length = z.number().min(1);

/** Whatever the scale of its version, 0 lets through and any other number stops. */
const wallSchema = z.object({
  c: z.tuple([z.number(), z.number(), z.number(), z.number()]),
  move: z.number().default(1),
  /** `sight`, up to version 0.8. */
  sense: z.number().default(1),
  sight: z.number().optional(),
  /** 1 is a door, and 2 a secret one. */
  door: z.int().min(0).max(2).default(0),
  /** 1 is open, and 2 locked. */
  ds: z.int().min(0).max(2).default(0),
  /** Not 0 if it stops from one side only. */
  dir: z.number().default(0),
});
export type FoundryWall = z.infer<typeof wallSchema>;

/** Lengths are in pixels. Version 10 moved `gridType`, `img` and the shifts into `grid` and `background`. */
const sceneSchema = z.object({
  name: z.string().default(''),
  width: length,
  height: length,
  padding: z.number().min(0).max(1).default(0.25),
  grid: z.union([length, z.object({ size: length.default(100), type: z.number().optional() })]).default(100),
  gridType: z.number().default(1),
  img: z.string().optional(),
  shiftX: z.number().default(0),
  shiftY: z.number().default(0),
  background: z
    .object({ src: z.string().optional(), offsetX: z.number().optional(), offsetY: z.number().optional() })
    .default({}),
  walls: z.array(wallSchema).default([]),
  notes: z.array(z.object({ x: z.number(), y: z.number(), text: z.string().default('') })).default([]),
  levels: z.array(z.unknown()).default([]),
});
export type FoundryScene = z.infer<typeof sceneSchema>;

/** A scene that has not been checked yet, so that a damaged one does not spoil its pack. */
export type SceneJson = Record<string, unknown>;

const TEXT_KEYS = ['name', 'img', 'src', 'text'];
const NUMBER = /^-?\d+(\.\d+)?$/;

/** Foundry writes null for nothing, and its older forms saved some numbers as text. */
function tidied(json: unknown, key = ''): unknown {
  if (Array.isArray(json)) return json.map((each) => tidied(each));
  if (isRecord(json))
    return Object.fromEntries(Object.entries(json).map(([name, value]) => [name, tidied(value, name)]));
  if (TEXT_KEYS.includes(key)) return typeof json === 'number' ? String(json) : (json ?? undefined);
  return typeof json === 'string' && NUMBER.test(json) ? Number(json) : (json ?? undefined);
}

export function parseScene(json: SceneJson): FoundryScene {
  if (Array.isArray(json.walls)) checkSegmentCount(json.walls.length);
  return fitted(sceneSchema, tidied(json), MAIN_KEYS);
}

const isScene = (json: unknown): json is SceneJson =>
  isRecord(json) && MAIN_KEYS.filter((key) => Object.hasOwn(json, key)).length >= LEAST_MAIN_KEYS;

/** The one scene of an export, or those of a list. */
export const scenesIn = (json: unknown): SceneJson[] => [json].flat().filter(isScene);

/** A `.db` pack has one entry to a line, and is not JSON as a whole. */
export function isFoundryPack(text: string): boolean {
  const start = text.trimStart();
  const firstLine = start.slice(0, Math.max(0, start.search(/[\r\n]/))).trimEnd();
  const isEntry = firstLine.startsWith('{') && firstLine.endsWith('}');
  return isEntry && start.slice(firstLine.length).trimStart().startsWith('{');
}

function entryOn(text: string, line: number): unknown {
  try {
    return parseForeignJson(text);
  } catch (error) {
    if (!(error instanceof BadFile)) throw error;
    throw new BadFile(
      error.problems.map((problem) => ({ ...problem, position: { column: 1, ...problem.position, line } })),
    );
  }
}

/** Foundry only ever adds lines to a pack: a later one replaces or deletes the entry that has its id. */
export function scenesInPack(text: string): SceneJson[] {
  const lines = text.split(/\r\n?|\n/, MAX_PACK_LINES + 1);
  if (lines.length > MAX_PACK_LINES) reject(importCause('packTooLong', { limit: MAX_PACK_LINES }));
  const entries = new Map<unknown, unknown>();
  for (const [index, line] of lines.entries()) {
    const entry = line.trim() ? entryOn(line, index + 1) : null;
    if (isRecord(entry)) entries.set(entry._id ?? index, entry);
  }
  const scenes = scenesIn([...entries.values()]);
  return scenes.length > 0 ? scenes : reject(importCause('noScene'));
}
