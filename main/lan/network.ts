import { type Company, type FrontSettings, frontSchema } from '../../shared/routes/seats.ts';
import type { GuestConnections } from '../clients/guest-connections.ts';
import { isToken, newToken } from '../clients/tokens.ts';
import { refuse } from '../rpc/refusal.ts';
import type { Preferences } from '../store/preferences.ts';
import { FIRST_PORT, isWildcard, localAddresses } from './addresses.ts';
import { type Front, readFront, settingsOf } from './front.ts';
import { describeInvitation, type Invitation } from './invitation.ts';
import type { Admission } from './socket.ts';
import type { ServerOptions, WebServer } from './web-server.ts';

const LAST_FRONT = 'front.v1';

/** What a table with no window adds: a server that stays open, and a link for its host. */
export interface HostDoorway extends Pick<ServerOptions, 'address' | 'port' | 'admit'> {
  front: Front | null;
  isLinkKept: boolean;
  /** Revokes the host's link, and gives the new one. */
  renewLink(): string;
  onInvitation(invitation: Invitation | null): void;
}

/** The table on the network. No guest gets in, with or without a token, until the host invites. */
export class Network {
  addresses = localAddresses();
  doorway: HostDoorway | null = null;
  private inviting: (Invitation & { server: WebServer }) | null = null;
  /** The server of a host who plays in a browser. It stays open. */
  private hostServer: WebServer | null = null;
  private lastFront: FrontSettings | null;

  constructor(
    private readonly connections: GuestConnections,
    private readonly preferences: Preferences,
    private readonly rendererFolder: string,
  ) {
    this.lastFront = preferences.get(LAST_FRONT, frontSchema);
  }

  get invitation(): Company['invitation'] {
    return this.inviting && describeInvitation(this.inviting, this.inviting.server.port, this.addresses);
  }

  /** What the dialog fills in for a table behind a proxy. */
  get proxy(): Company['proxy'] {
    const given = this.doorway?.front;
    const { address = null, port = FIRST_PORT } = this.hostServer ?? {};
    return { front: given ? settingsOf(given) : this.lastFront, isGiven: Boolean(given), address, port };
  }

  findAddresses(): void {
    this.addresses = localAddresses();
  }

  async openToHost(doorway: HostDoorway): Promise<WebServer> {
    const { address, port, admit } = doorway;
    this.doorway = doorway;
    this.hostServer = await this.openServer(address, port, (query) => admit(query) ?? this.admitGuest(query));
    return this.hostServer;
  }

  /** Any earlier link stops working. With no word on a proxy, the link follows the one that `serve` was given. */
  async invite(address: string, settings?: FrontSettings | null, key = newToken()): Promise<void> {
    const front = settings === undefined ? (this.doorway?.front ?? null) : settings && readFront(settings);
    this.findAddresses();
    const isOwn =
      address === this.hostServer?.address || this.addresses.some((own) => own.address === address);
    if (!isOwn || (isWildcard(address) && !front)) refuse('host.noSuchAddress', { address });
    const reaches = (server: WebServer | null | undefined): server is WebServer =>
      server ? server.address === address || isWildcard(server.address) : false;
    const server =
      [this.inviting?.server, this.hostServer].find(reaches) ??
      (await this.openServer(address, null, (query) => this.admitGuest(query)));
    if (server !== this.inviting?.server) this.dropGuests();
    this.inviting = { server, address, key, front };
    this.connections.dismissStrangers();
    this.doorway?.onInvitation(this.inviting);
    if (front) this.remember(settingsOf(front));
  }

  stopInviting(): void {
    this.dropGuests();
    this.doorway?.onInvitation(null);
  }

  close(): void {
    this.dropGuests();
    this.hostServer?.close();
  }

  private remember(front: FrontSettings): void {
    this.lastFront = front;
    this.preferences.set(LAST_FRONT, front);
  }

  private dropGuests(): void {
    if (this.inviting?.server !== this.hostServer) this.inviting?.server.close();
    this.hostServer?.dropGuests();
    this.inviting = null;
  }

  /** The servers take a while to load, and most sittings invite nobody. */
  private async openServer(
    address: string,
    port: number | null,
    admit: ServerOptions['admit'],
  ): Promise<WebServer> {
    const { WebServer } = await import('./web-server.ts');
    const fronts = (): Front[] => [this.inviting?.front, this.doorway?.front].flatMap((front) => front ?? []);
    return WebServer.open({ address, port, admit, fronts, rendererFolder: this.rendererFolder });
  }

  private admitGuest(query: URLSearchParams): Admission | 'later' | null {
    const guest = this.connections.guests.byToken(query.get('token'));
    // The seat is kept, so its browser must go on trying until joining is on again.
    if (!this.inviting) return guest ? 'later' : null;
    if (!guest && !isToken(query.get('join'), this.inviting.key)) return null;
    const holder = guest?.id ?? null;
    return { trusted: false, holder, connect: (channel) => this.connections.connect(channel, holder) };
  }
}
