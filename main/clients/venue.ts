import { z } from 'zod';
import type { PartyRoles, Role } from '../../shared/core/game.ts';
import type { LocalText } from '../../shared/core/text.ts';
import type { Handlers } from '../rpc/router.ts';
import type { OpenGame } from '../session/open-game.ts';
import type { Table } from '../session/table.ts';
import type { Preferences } from '../store/preferences.ts';

const OPEN_TOWN = 'openTown.v1';

/** What guests sit down at: the open game or, between two games of a campaign, its town. */
export interface Venue {
  id: string;
  /** A seat is good for every game and town of one campaign. */
  campaignId: string | null;
  title: LocalText;
  roles: Role[];
  party: PartyRoles | null;
  allowsTogether(roleIds: readonly string[]): boolean;
}

export interface TownVenue extends Venue {
  campaignId: string;
  revision: number;
}

export interface Shopper {
  guestId: string;
  campaignId: string;
  roles: readonly string[];
}

/** What a game that has campaigns tells of them. */
export interface Towns {
  campaignOf(saveId: string): string | null;
  /** Null if the campaign is gone, or its party is in a game. */
  venue(campaignId: string): TownVenue | null;
  /** All that a guest may ask for in town. */
  handlersFor(shopper: Shopper): Partial<Handlers>;
}

/** Knows where the guests are. A town stays open to them while the host is away, until another game or town is opened. */
export class Venues {
  private townId: string | null;
  /** Undefined until it has been read. */
  private knownTown: TownVenue | null | undefined;
  private readonly campaigns = new WeakMap<Table, string | null>();

  constructor(
    private readonly openGame: OpenGame,
    private readonly preferences: Preferences,
    readonly towns: Towns,
  ) {
    this.townId = preferences.get(OPEN_TOWN, z.string());
  }

  get current(): Venue | null {
    const { table } = this.openGame;
    return table ? this.venueOf(table) : this.town;
  }

  /** Null while a game is open. */
  get town(): TownVenue | null {
    if (this.openGame.table || this.townId === null) return null;
    if (this.knownTown === undefined) this.knownTown = this.towns.venue(this.townId);
    return this.knownTown;
  }

  openTown(campaignId: string | null): void {
    this.forgetTown();
    if (campaignId !== this.townId) this.preferences.set(OPEN_TOWN, campaignId);
    this.townId = campaignId;
  }

  /** Something may have changed there. */
  forgetTown(): void {
    this.knownTown = undefined;
  }

  /** A game has been opened or closed. Its own campaign's town is the next that guests will see. */
  onTable(): void {
    const { table } = this.openGame;
    this.openTown(table ? this.campaignOf(table) : this.townId);
  }

  private campaignOf(table: Table): string | null {
    if (!this.campaigns.has(table)) this.campaigns.set(table, this.towns.campaignOf(table.saveId));
    return this.campaigns.get(table) ?? null;
  }

  private venueOf(table: Table): Venue {
    const { game, head, saveId } = table;
    return {
      id: saveId,
      campaignId: this.campaignOf(table),
      title: game.summary(head.state).title,
      roles: game.roles(head.state),
      party: game.partyRoles?.(head.state) ?? null,
      allowsTogether: (roleIds) => game.guestSeat(head.state, roleIds) !== null,
    };
  }
}
