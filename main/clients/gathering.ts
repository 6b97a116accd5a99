import { HOST } from '../session/table.ts';
import type { Preferences } from '../store/preferences.ts';
import { Chat } from './chat.ts';
import { Guests } from './guests.ts';
import { type Listener, People } from './people.ts';
import { Proposals } from './proposals.ts';
import type { Screens } from './screens.ts';
import { type Towns, Venues } from './venue.ts';
import type { Send } from './viewer.ts';

interface Parts {
  screens: Screens;
  preferences: Preferences;
  towns: Towns;
  /** Reaches the host's own window. */
  notify: Send;
  isHostHere(): boolean;
}

/** The people round the game: where they sit, who is there, and what they say to one another. */
export class Gathering {
  readonly guests: Guests;
  readonly venues: Venues;
  readonly people: People;
  readonly chat: Chat;
  readonly proposals: Proposals;
  readonly hostWindow: Listener;
  /** The revision of the town that the host was last told of. */
  private townTold: number | null = null;

  constructor(private readonly parts: Parts) {
    const { screens, preferences, towns, notify, isHostHere } = parts;
    this.guests = new Guests(preferences);
    this.venues = new Venues(screens.openGame, preferences, towns);
    this.people = new People(this.venues, this.guests, isHostHere);
    this.chat = new Chat(this.people, this.venues, preferences);
    this.proposals = new Proposals(this.people, this.venues);
    this.hostWindow = { id: () => HOST, send: notify };
    this.people.add(this.hostWindow);
    screens.listenForTable(() => this.venues.onTable());
    screens.listen((change) => {
      if (change) this.proposals.onChange(change);
      this.people.update();
      this.chat.update();
      this.showHostTown();
    });
  }

  /** A page that has just been loaded, or has found its link again, is told all that it should know. */
  greet(listener: Listener): void {
    this.people.add(listener);
    this.chat.forget(listener);
    this.parts.screens.afterChange();
  }

  private showHostTown(): void {
    const town = this.guests.all.length > 0 ? this.venues.town : null;
    if (town && town.revision !== this.townTold)
      this.parts.notify({ kind: 'town', town: { id: town.campaignId, revision: town.revision } });
    this.townTold = town?.revision ?? null;
  }

  /** Something may have changed in town. */
  refreshTown(): void {
    this.venues.forgetTown();
    if (!this.parts.screens.openGame.table) this.parts.screens.afterChange();
  }
}
