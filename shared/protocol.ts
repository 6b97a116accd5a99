import type { z } from 'zod';
import type { messageSchema } from './core/message.ts';
import { appRoutes } from './routes/app.ts';
import { archiveRoutes } from './routes/archive.ts';
import { dungeonRoutes } from './routes/dungeon.ts';
import { jobRoutes } from './routes/jobs.ts';
import { presenceRoutes } from './routes/presence.ts';
import { relicRoutes } from './routes/relic.ts';
import { replayRoutes } from './routes/replay.ts';
import { guestRoutes, seatRoutes } from './routes/seats.ts';

export { MENU_ACTIONS, type MenuAction, type Notice, type NoticeOf, noticeSchema } from './notices.ts';
export { PROTOCOL_VERSION } from './protocol-version.ts';
export { type SaveEntry, saveSchema } from './routes/app.ts';
export type { TableSnapshot } from './routes/common.ts';
export type { ScenarioCard } from './routes/library.ts';
export type { Settings } from './settings.ts';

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
  ...appRoutes,
} as const;

export type Route = keyof typeof ROUTES;
export type RequestOf<Name extends Route> = z.infer<(typeof ROUTES)[Name]['request']>;
export type ReplyOf<Name extends Route> = z.infer<(typeof ROUTES)[Name]['reply']>;
export type Result<Value> =
  { ok: true; value: Value } | { ok: false; refusal: z.infer<typeof messageSchema> };

/** What the preload script puts on `window.oubliette`. Both ends check all that crosses it. A table crosses as `window-feed.ts` packs it. */
export interface Bridge {
  request(route: string, payload: unknown): Promise<unknown>;
  /** Returns the function that stops listening. */
  listen(onNotice: (notice: unknown) => void): () => void;
}
