import type { Message, Params } from '../../shared/core/message.ts';
import type { HostMessageKey } from '../../shared/host-messages.ts';

/** Ends a request that has changed nothing. The router hands its reason to the player. */
export class Refusal extends Error {
  constructor(readonly reason: Message) {
    super(reason.key);
  }
}

export function hostMessage(key: HostMessageKey, params?: Params): Message {
  return params ? { key, params } : { key };
}

export function refuse(key: HostMessageKey, params?: Params): never {
  throw new Refusal(hostMessage(key, params));
}
