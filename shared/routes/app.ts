import { z } from 'zod';
import { gameSummarySchema } from '../core/game.ts';
import { settingsSchema } from '../settings.ts';
import { none, tableSchema } from './common.ts';
import { SCREEN_KINDS } from './seats.ts';

export const saveSchema = z.strictObject({
  id: z.string(),
  game: z.string(),
  summary: gameSummarySchema,
  /** Milliseconds since 1970. */
  savedAt: z.number(),
});
export type SaveEntry = z.infer<typeof saveSchema>;

const revision = z.int();

/** The routes that belong to no game and no feature. */
export const appRoutes = {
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
