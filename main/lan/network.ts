import type { Company } from '../../shared/routes/seats.ts';
import type { GuestConnections } from '../clients/guest-connections.ts';
import { isToken, newToken } from '../clients/tokens.ts';
import { refuse } from '../rpc/refusal.ts';
import { isWildcard, localAddresses } from './addresses.ts';
import type { Admission } from './socket.ts';
import type { ServerOptions, WebServer } from './web-server.ts';

/** The table on the local network. No guest gets in, with or without a token, until the host invites. */
export class Network {
  addresses = localAddresses();
  private inviting: { server: WebServer; address: string; key: string } | null = null;
  /** The server of a host who plays in a browser. It stays open. */
  private hostServer: WebServer | null = null;

  constructor(
    private readonly connections: GuestConnections,
    private readonly rendererFolder: string,
  ) {}

  get invitation(): Company['invitation'] {
    if (!this.inviting) return null;
    const { server, address, key } = this.inviting;
    return { address, link: `http://${address}:${server.port}/#join=${key}` };
  }

  findAddresses(): void {
    this.addresses = localAddresses();
  }

  async openToHost({ address, port, admit }: Omit<ServerOptions, 'rendererFolder'>): Promise<WebServer> {
    this.hostServer = await this.openServer(address, port, (query) => admit(query) ?? this.admitGuest(query));
    return this.hostServer;
  }

  /** Any earlier link stops working. */
  async invite(address: string): Promise<void> {
    this.findAddresses();
    if (!this.addresses.some((own) => own.address === address)) refuse('host.noSuchAddress', { address });
    const reaches = (server: WebServer | null | undefined): server is WebServer =>
      server ? server.address === address || isWildcard(server.address) : false;
    const server =
      [this.inviting?.server, this.hostServer].find(reaches) ??
      (await this.openServer(address, null, (query) => this.admitGuest(query)));
    if (server !== this.inviting?.server) this.stopInviting();
    this.inviting = { server, address, key: newToken() };
    this.connections.dismissStrangers();
  }

  stopInviting(): void {
    if (this.inviting?.server !== this.hostServer) this.inviting?.server.close();
    this.hostServer?.dropGuests();
    this.inviting = null;
  }

  close(): void {
    this.stopInviting();
    this.hostServer?.close();
  }

  /** The servers take a while to load, and most sittings invite nobody. */
  private async openServer(
    address: string,
    port: number | null,
    admit: ServerOptions['admit'],
  ): Promise<WebServer> {
    const { WebServer } = await import('./web-server.ts');
    return WebServer.open({ address, port, admit, rendererFolder: this.rendererFolder });
  }

  private admitGuest(query: URLSearchParams): Admission | 'later' | null {
    const guest = this.connections.guests.byToken(query.get('token'));
    // The seat is kept, so its browser must go on trying until joining is on again.
    if (!this.inviting) return guest ? 'later' : null;
    if (!guest && !isToken(query.get('join'), this.inviting.key)) return null;
    return {
      trusted: false,
      known: guest !== undefined,
      connect: (channel) => this.connections.connect(channel, guest?.id ?? null),
    };
  }
}
