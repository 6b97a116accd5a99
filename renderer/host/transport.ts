import { z } from 'zod';
import { messageSchema } from '../../shared/core/message.ts';
import { noticeSchema } from '../../shared/notices.ts';
import type { Bridge, Notice, ReplyOf, RequestOf, Result, Route } from '../../shared/protocol.ts';
import { appRoutes } from '../../shared/routes/app.ts';
import { LONG_ROUTES } from '../../shared/routes/jobs.ts';

export interface Transport {
  /** Rejects if the host's reply is not what the protocol says. */
  request<Name extends Route>(route: Name, payload: RequestOf<Name>): Promise<Result<ReplyOf<Name>>>;
  /** Returns the function that stops listening. */
  listen(onNotice: (notice: Notice) => void): () => void;
}

const envelopeSchema = z.discriminatedUnion('ok', [
  z.strictObject({ ok: z.literal(true), value: z.unknown() }),
  z.strictObject({ ok: z.literal(false), refusal: messageSchema }),
]);

/** These change nothing in the game, so no command need wait behind one. */
const OUT_OF_TURN: readonly string[] = ['table.picture', 'table.point', 'chat.say', 'jobs.cancel'];

let routes: Partial<Record<Route, { reply: z.ZodType }>> = appRoutes;

/** The features' schemas are slow to build, and the home screen does not wait for them. */
export async function loadAllRoutes(): Promise<void> {
  routes = (await import('../../shared/protocol.ts')).ROUTES;
}

const isEmptyList = (value: unknown): boolean => Array.isArray(value) && value.length === 0;

/** Checks all that comes over the bridge, and keeps one request in flight so that replies arrive in order. */
export function createTransport(bridge: Bridge): Transport {
  /** The last request in the queue, until it is answered. */
  let previous: Promise<unknown> | null = null;

  async function exchange<Name extends Route>(
    route: Name,
    payload: RequestOf<Name>,
  ): Promise<Result<ReplyOf<Name>>> {
    const reply = envelopeSchema.parse(await bridge.request(route, payload));
    if (!reply.ok) return reply;
    // An empty list, such as that of a new player's campaigns, holds nothing to load a schema for.
    if (!routes[route] && !isEmptyList(reply.value)) await loadAllRoutes();
    const schema = routes[route]?.reply;
    return { ok: true, value: (schema ? schema.parse(reply.value) : reply.value) as ReplyOf<Name> };
  }

  return {
    request(route, payload) {
      if (OUT_OF_TURN.includes(route)) return exchange(route, payload);
      // With none in flight it leaves at once, ahead of whatever the same click has React draw.
      const reply = previous ? previous.then(() => exchange(route, payload)) : exchange(route, payload);
      // Long work takes its turn to start, but nothing waits for its end.
      if (LONG_ROUTES.includes(route)) return reply;
      const leaveQueue = (): void => {
        if (previous === answered) previous = null;
      };
      const answered: Promise<void> = reply.then(leaveQueue, leaveQueue);
      previous = answered;
      return reply;
    },
    listen: (onNotice) => bridge.listen((notice) => onNotice(noticeSchema.parse(notice))),
  };
}
