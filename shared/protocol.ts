import { z } from 'zod';
import { gameSummarySchema } from './core/game.ts';
import { messageSchema } from './core/message.ts';
import { archiveRoutes } from './routes/archive.ts';
import { none, tableSchema } from './routes/common.ts';
import { dungeonRoutes } from './routes/dungeon.ts';
import { jobRoutes, jobSchema } from './routes/jobs.ts';
import { chatLineSchema, pointerSchema, presenceRoutes, presenceSchema } from './routes/presence.ts';
import { relicRoutes } from './routes/relic.ts';
import { replayRoutes } from './routes/replay.ts';
import {
  companySchema,
  guestRoutes,
  lobbySchema,
  paceSchema,
  pingSchema,
  SCREEN_KINDS,
  seatRoutes,
} from './routes/seats.ts';
import { scaleSchema, settingsSchema } from './settings.ts';

export { PROTOCOL_VERSION } from './protocol-version.ts';
export type { TableSnapshot } from './routes/common.ts';
export type { ScenarioCard } from './routes/library.ts';
export type { Settings } from './settings.ts';

export const saveSchema = z.strictObject({
  id: z.string(),
  game: z.string(),
  summary: gameSummarySchema,
  /** Milliseconds since 1970. */
  savedAt: z.number(),
});
export type SaveEntry = z.infer<typeof saveSchema>;

const revision = z.int();

/** Each request that the renderer may make, with the value of its successful reply. */
export const ROUTES = {
  ...dungeonRoutes,
  ...archiveRoutes,
  ...replayRoutes,
  ...relicRoutes,
  ...seatRoutes,
  ...guestRoutes,
  ...presenceRoutes,
  ...jobRoutes,

  /** `table` is the game that was open when the app last ended, if any. */
  'app.start': {
    request: none,
    reply: z.strictObject({
      protocol: z.int(),
      version: z.string(),
      screen: z.enum(SCREEN_KINDS),
      settings: settingsSchema,
      table: tableSchema.nullable(),
    }),
  },
  /** The files that the system has asked the app to open, each given once. One with no bytes could not be read. */
  'app.takeFiles': {
    request: none,
    reply: z.array(z.strictObject({ name: z.string(), bytes: z.instanceof(Uint8Array).nullable() })),
  },
  'settings.set': { request: settingsSchema.partial(), reply: settingsSchema },
  /** Newest first. */
  'saves.list': { request: none, reply: z.array(saveSchema) },
  'saves.open': { request: z.strictObject({ id: z.string().max(80) }), reply: tableSchema },
  'saves.delete': { request: z.strictObject({ id: z.string().max(80) }), reply: none },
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
  /** Raises or lowers a curtain. */
  'table.seat': { request: z.strictObject({ seat: z.string().max(80) }), reply: tableSchema },
  'table.log': { request: z.strictObject({ before: z.int() }), reply: tableSchema.shape.log },
  /** After the refusal `host.fault`: the text of a report on it. */
  'table.report': { request: none, reply: z.strictObject({ text: z.string() }) },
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
  'screens',
  'settings',
  'larger',
  'smaller',
  'usualSize',
  'sound',
  'rules',
  'about',
] as const;
export type MenuAction = (typeof MENU_ACTIONS)[number];

/** What the host tells the renderer unasked. */
export const noticeSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('menu'), action: z.enum(MENU_ACTIONS) }),
  z.strictObject({ kind: z.literal('settings'), settings: settingsSchema }),
  /** The scale in force, which is less than the chosen one if the window is too small for that. */
  z.strictObject({ kind: z.literal('scale'), shown: scaleSchema, largest: scaleSchema }),
  /** A bot or another screen has played. Null if this screen has no game to show. */
  z.strictObject({ kind: z.literal('table'), table: tableSchema.nullable() }),
  z.strictObject({ kind: z.literal('pace'), pace: paceSchema }),
  z.strictObject({ kind: z.literal('ping'), ping: pingSchema }),
  z.strictObject({ kind: z.literal('company'), company: companySchema }),
  z.strictObject({ kind: z.literal('lobby'), lobby: lobbySchema }),
  z.strictObject({ kind: z.literal('presence'), presence: presenceSchema }),
  z.strictObject({ kind: z.literal('pointer'), pointer: pointerSchema }),
  /** Lines to add, or if `isWhole`, all that this screen may now read. */
  z.strictObject({ kind: z.literal('chat'), lines: z.array(chatLineSchema), isWhole: z.boolean() }),
  /** The campaign whose town is open to guests. `campaign.get` reads it. */
  z.strictObject({
    kind: z.literal('town'),
    town: z.strictObject({ id: z.string(), revision: z.int() }).nullable(),
  }),
  /** Something that this screen did not ask for has gone wrong. */
  z.strictObject({ kind: z.literal('trouble'), refusal: messageSchema }),
  /** The long work that the host's window is waiting for. Null once there is none. */
  z.strictObject({ kind: z.literal('job'), job: jobSchema.nullable() }),
  /** `app.takeFiles` has something. */
  z.strictObject({ kind: z.literal('files') }),
  /** A browser's own word on its socket. After `refused` or `replaced` it does not try again. */
  z.strictObject({ kind: z.literal('link'), state: z.enum(['up', 'down', 'refused', 'replaced']) }),
]);
export type Notice = z.infer<typeof noticeSchema>;
export type NoticeOf<Kind extends Notice['kind']> = Extract<Notice, { kind: Kind }>;

/** What the preload script puts on `window.oubliette`. Both ends check all that crosses it. A table crosses as `window-feed.ts` packs it. */
export interface Bridge {
  request(route: string, payload: unknown): Promise<unknown>;
  /** Returns the function that stops listening. */
  listen(onNotice: (notice: unknown) => void): () => void;
}
