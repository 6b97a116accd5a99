import { valueAt } from './shapes.ts';
import { type Reply, SocketClient, type Table } from './socket-client.ts';

/** One request of a recording. A string such as `$name` in it stands for a value that an earlier step kept. */
export interface Step {
  /** The screen that sends it. Any but `host` joins by the host's invitation. */
  screen: string;
  route: string;
  payload: unknown;
  /** The token of a guest who comes back to a seat. */
  token?: string;
  /** Names for values of the reply, by their paths. */
  keep?: Record<string, string>;
  /** The paths of the values that must never change. */
  same?: string[];
  /** A command that the rules may refuse, as long as they understand it. */
  mayBeIllegal?: true;
}

/** Sends steps to a served table, with one socket for each screen. */
export class Replay {
  readonly clients = new Map<string, SocketClient>();
  readonly kept = new Map<string, unknown>();

  constructor(private readonly hostLink: string) {}

  async send(step: Step): Promise<Reply> {
    const client = await this.clientFor(step);
    if (!client.table) await client.request('app.start', {});
    const payload = JSON.parse(JSON.stringify(step.payload), (_name, value) =>
      this.filled(value, client.table),
    );
    const reply = await client.request(step.route, payload);
    for (const [name, path] of Object.entries(reply.ok ? (step.keep ?? {}) : {})) {
      this.kept.set(name, valueAt(reply, `value.${path}`));
    }
    return reply;
  }

  close(): void {
    for (const client of this.clients.values()) client.close();
  }

  /** `$revision` is that of the table on show, `$offer:TYPE` its first legal command of that type, and `$guest:NAME` a guest's id. */
  private filled(value: unknown, table: Table | null): unknown {
    if (typeof value !== 'string' || !value.startsWith('$')) return value;
    const [name = '', detail] = value.slice(1).split(':');
    if (name === 'revision') return table?.revision;
    if (name === 'offer') return offered(table, detail);
    if (name === 'guest') return this.company().guests.find((guest) => guest.name === detail)?.id;
    if (!this.kept.has(name)) throw new Error(`No step has kept ${value}.`);
    return this.kept.get(name);
  }

  private company(): { invitation: { link: string }; guests: { id: string; name: string }[] } {
    const notice = this.clients.get('host')?.notices.findLast(({ kind }) => kind === 'company');
    return notice?.company as ReturnType<Replay['company']>;
  }

  private async clientFor({ screen, token }: Step): Promise<SocketClient> {
    const known = this.clients.get(screen);
    // A round trip, so that the host and this screen have heard of all that the others did.
    for (const client of new Set([this.clients.get('host'), known]))
      await client?.request('table.ready', { revision: null });
    if (known) return known;
    const link = screen === 'host' ? this.hostLink : this.company().invitation.link;
    const client = await SocketClient.open(link, token);
    this.clients.set(screen, client);
    return client;
  }
}

function offered(table: Table | null, type: string | undefined): unknown {
  const offer = table?.view.offers.find(
    ({ command, refusal }) => !refusal && (!type || command?.type === type),
  );
  if (!offer) throw new Error(`No command of type ${type} is on offer.`);
  if (!offer.command) return { type: 'choose', id: offer.id };
  return offer.needs ? { ...offer.command, declare: offer.needs[0] } : offer.command;
}
