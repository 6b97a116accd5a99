import type { Company } from '../../shared/routes/seats.ts';
import type { Reception } from '../host/reception.ts';
import { refuse } from '../host/refusal.ts';
import { isToken, newToken } from '../host/tokens.ts';
import { isWildcard, localAddresses } from './addresses.ts';
import type { Door, DoorPlan } from './door.ts';
import type { Admission } from './socket.ts';

/** The table on the local network. No guest gets in, with or without a token, until the host invites. */
export class Network {
  addresses = localAddresses();
  private inviting: { door: Door; address: string; key: string } | null = null;
  /** The door of a host who plays in a browser. It stays open. */
  private hostDoor: Door | null = null;

  constructor(
    private readonly reception: Reception,
    private readonly rendererFolder: string,
  ) {}

  get invitation(): Company['invitation'] {
    if (!this.inviting) return null;
    const { door, address, key } = this.inviting;
    return { address, link: `http://${address}:${door.port}/#join=${key}` };
  }

  findAddresses(): void {
    this.addresses = localAddresses();
  }

  async openToHost({ address, port, admit }: Omit<DoorPlan, 'rendererFolder'>): Promise<Door> {
    this.hostDoor = await this.openDoor(address, port, (query) => admit(query) ?? this.admitGuest(query));
    return this.hostDoor;
  }

  /** Any earlier link stops working. */
  async invite(address: string): Promise<void> {
    this.findAddresses();
    if (!this.addresses.some((own) => own.address === address)) refuse('host.noSuchAddress', { address });
    const reaches = (door: Door | null | undefined): door is Door =>
      door ? door.address === address || isWildcard(door.address) : false;
    const door =
      [this.inviting?.door, this.hostDoor].find(reaches) ??
      (await this.openDoor(address, null, (query) => this.admitGuest(query)));
    if (door !== this.inviting?.door) this.stopInviting();
    this.inviting = { door, address, key: newToken() };
    this.reception.dismissStrangers();
  }

  stopInviting(): void {
    if (this.inviting?.door !== this.hostDoor) this.inviting?.door.close();
    this.hostDoor?.dropGuests();
    this.inviting = null;
  }

  close(): void {
    this.stopInviting();
    this.hostDoor?.close();
  }

  /** The servers take a while to load, and most sittings invite nobody. */
  private async openDoor(address: string, port: number | null, admit: DoorPlan['admit']): Promise<Door> {
    const { Door } = await import('./door.ts');
    return Door.open({ address, port, admit, rendererFolder: this.rendererFolder });
  }

  private admitGuest(query: URLSearchParams): Admission | 'later' | null {
    const guest = this.reception.guests.byToken(query.get('token'));
    // The seat is kept, so its browser must go on trying until joining is on again.
    if (!this.inviting) return guest ? 'later' : null;
    if (!guest && !isToken(query.get('join'), this.inviting.key)) return null;
    return {
      trusted: false,
      known: guest !== undefined,
      connect: (line) => this.reception.connect(line, guest?.id ?? null),
    };
  }
}
