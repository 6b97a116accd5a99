import type { Message } from '../../shared/core/message.ts';
import { type ReplyOf, type RequestOf, type Result, ROUTES, type Route } from '../../shared/protocol.ts';
import { failureOf, sqliteCodeOf } from '../store/failures.ts';
import { hostMessage, Refusal, refuse } from './refusal.ts';

export type Handlers = {
  [Name in Route]: (request: RequestOf<Name>) => ReplyOf<Name> | Promise<ReplyOf<Name>>;
};

/** Answers a request from any transport. It trusts neither argument, and never throws. */
export type Router = (route: unknown, payload: unknown) => Promise<Result<unknown>>;

export interface Fault {
  route: unknown;
  payload: unknown;
  error: unknown;
}

function isRoute(route: unknown): route is Route {
  return typeof route === 'string' && Object.hasOwn(ROUTES, route);
}

function dispatch<Name extends Route>(handlers: Partial<Handlers>, route: Name, payload: unknown): unknown {
  const handler: Handlers[Name] = handlers[route] ?? refuse('host.notAllowed');
  const request = ROUTES[route].request.safeParse(payload);
  if (!request.success) refuse('host.badRequest');
  return handler(request.data as RequestOf<Name>);
}

/** Why the request failed, or null if the program is at fault. */
export function reasonFor(error: unknown): Message | null {
  if (error instanceof Refusal) return error.reason;
  const failure = failureOf(error);
  if (failure === 'full') return hostMessage('host.diskFull');
  if (failure === 'readOnly') return hostMessage('host.readOnly');
  if (failure === 'damaged') return hostMessage('host.damaged');
  const code = sqliteCodeOf(error);
  return code === null ? null : hostMessage('host.storageFailed', { code });
}

/** A route with no handler is refused. `onFault` gives what the screen is told of a fault. */
export function createRouter(handlers: Partial<Handlers>, onFault: (fault: Fault) => Message): Router {
  return async (route, payload) => {
    try {
      if (!isRoute(route)) refuse('host.badRequest');
      return { ok: true, value: await dispatch(handlers, route, payload) };
    } catch (error) {
      const fault = { route, payload, error };
      // Damage has its own words, but the host must hear of it too.
      if (failureOf(error) === 'damaged') onFault(fault);
      return { ok: false, refusal: reasonFor(error) ?? onFault(fault) };
    }
  };
}
