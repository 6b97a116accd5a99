import { z } from 'zod';
import { packSchema } from './content/schema.ts';
import { gameSummarySchema } from './core/game.ts';
import { messageSchema } from './core/message.ts';
import { languageSchema, localTextSchema } from './core/text.ts';
import { newGameSchema } from './dungeon/setup.ts';

export const PROTOCOL_VERSION = 1;

export const settingsSchema = z.strictObject({ language: languageSchema });
export type Settings = z.infer<typeof settingsSchema>;

/** A game's events carry more than a message. That game's own schema checks the rest. */
const eventSchema = messageSchema.loose();

/** All that one seat knows of the open game. */
export const tableSchema = z.strictObject({
  saveId: z.string(),
  game: z.string(),
  /** Grows with each step, undo and redo, and is never reused. */
  revision: z.int(),
  seat: z.string(),
  cause: z.enum(['created', 'opened', 'step', 'undo', 'redo', 'seat']),
  view: z.unknown(),
  /** What has just happened, to be played out. Empty unless the cause is created, step or redo. */
  events: z.array(eventSchema),
  /** The latest steps, oldest first. `table.log` gives earlier ones. */
  log: z.array(z.strictObject({ step: z.int(), events: z.array(eventSchema) })),
  canUndo: z.boolean(),
  canRedo: z.boolean(),
});
export type TableSnapshot = z.infer<typeof tableSchema>;

export const saveSchema = z.strictObject({
  id: z.string(),
  game: z.string(),
  summary: gameSummarySchema,
  /** Milliseconds since 1970. */
  savedAt: z.number(),
});
export type SaveEntry = z.infer<typeof saveSchema>;

/** What may be known of a scenario before playing it. */
export const scenarioCardSchema = z.strictObject({
  id: z.string(),
  title: localTextSchema,
  summary: localTextSchema,
  author: z.string(),
  icon: z.string().nullable(),
  levels: z.strictObject({ min: z.int(), max: z.int() }),
  minutes: z.int().nullable(),
  tutorial: z.boolean(),
  shipped: z.boolean(),
});
export type ScenarioCard = z.infer<typeof scenarioCardSchema>;

/** A fault in a file, already worded in the player's language, with its place. */
const problemSchema = z.strictObject({ severity: z.enum(['error', 'warning']), message: z.string() });

const none = z.strictObject({});
const revision = z.int();

/** Each request that the renderer may make, with the value of its successful reply. */
export const ROUTES = {
  /** `table` is the game that was open when the app last ended, if any. */
  'app.start': {
    request: none,
    reply: z.strictObject({
      protocol: z.int(),
      version: z.string(),
      settings: settingsSchema,
      table: tableSchema.nullable(),
    }),
  },
  'settings.set': { request: settingsSchema.partial(), reply: settingsSchema },
  'content.get': { request: none, reply: packSchema },
  'scenarios.list': { request: none, reply: z.array(scenarioCardSchema) },
  /** `card` is null if the file has errors. */
  'scenarios.add': {
    request: z.strictObject({ name: z.string().max(300), bytes: z.instanceof(Uint8Array) }),
    reply: z.strictObject({ card: scenarioCardSchema.nullable(), problems: z.array(problemSchema) }),
  },
  /** Newest first. */
  'saves.list': { request: none, reply: z.array(saveSchema) },
  'saves.open': { request: z.strictObject({ id: z.string().max(80) }), reply: tableSchema },
  'saves.delete': { request: z.strictObject({ id: z.string().max(80) }), reply: none },
  'dungeon.create': { request: newGameSchema, reply: tableSchema },
  'table.command': { request: z.strictObject({ revision, command: z.unknown() }), reply: tableSchema },
  /** Taking back a roll or a reveal first answers with `consent`: ask that side, then send it again. */
  'table.undo': {
    request: z.strictObject({ revision, consented: z.boolean() }),
    reply: z.union([
      z.strictObject({ table: tableSchema }),
      z.strictObject({ consent: z.strictObject({ side: z.string(), exposed: z.enum(['roll', 'reveal']) }) }),
    ]),
  },
  'table.redo': { request: z.strictObject({ revision }), reply: tableSchema },
  /** Raises or lowers the overlord's curtain. */
  'table.seat': { request: z.strictObject({ seat: z.string().max(80) }), reply: tableSchema },
  'table.log': { request: z.strictObject({ before: z.int() }), reply: tableSchema.shape.log },
  /** After the refusal `host.fault`: saves a report where the player chooses. */
  'table.report': { request: none, reply: z.strictObject({ saved: z.boolean() }) },
  'table.close': { request: none, reply: none },
} as const;

export type Route = keyof typeof ROUTES;
export type RequestOf<Name extends Route> = z.infer<(typeof ROUTES)[Name]['request']>;
export type ReplyOf<Name extends Route> = z.infer<(typeof ROUTES)[Name]['reply']>;
export type Result<Value> =
  { ok: true; value: Value } | { ok: false; refusal: z.infer<typeof messageSchema> };

export const MENU_ACTIONS = [
  'home',
  'newGame',
  'savedGames',
  'undo',
  'redo',
  'settings',
  'rules',
  'about',
] as const;
export type MenuAction = (typeof MENU_ACTIONS)[number];

/** What the host tells the renderer unasked. */
export const noticeSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('menu'), action: z.enum(MENU_ACTIONS) }),
  z.strictObject({ kind: z.literal('settings'), settings: settingsSchema }),
]);
export type Notice = z.infer<typeof noticeSchema>;

/** What the preload script puts on `window.oubliette`. Both ends check all that crosses it. */
export interface Bridge {
  request(route: string, payload: unknown): Promise<unknown>;
  /** Returns the function that stops listening. */
  listen(onNotice: (notice: unknown) => void): () => void;
}
