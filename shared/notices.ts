import { z } from 'zod';
import { messageSchema } from './core/message.ts';
import { tableSchema } from './routes/common.ts';
import { jobSchema } from './routes/jobs.ts';
import { chatLineSchema, pointerSchema, presenceSchema } from './routes/presence.ts';
import { companySchema, lobbySchema, paceSchema, pingSchema } from './routes/seats.ts';
import { scaleSchema, settingsSchema } from './settings.ts';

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
