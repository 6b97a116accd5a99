import { version } from '../../../../package.json';
import { derived } from '../../../../shared/core/memo.ts';
import { rereadScenario } from '../../../../shared/dungeon/authoring/scenario/read.ts';
import type { Pack } from '../../../../shared/dungeon/model/content/schema.ts';
import type { Scenario } from '../../../../shared/dungeon/model/scenario/schema.ts';
import type { Running } from '../../../jobs/job-thread.ts';
import { hashOf } from '../../../pictures/pictures.ts';
import { ScenarioListings } from '../../../store/scenario-listings.ts';
import type { Store } from '../../../store/store.ts';
import { filesThread } from '../files-thread.ts';
import type { Packs } from '../packs/packs.ts';
import { LISTING_VERSION, type Listing, listingOf, type ScenarioFile } from './listing.ts';

/** A check holds for one version of the app and one set of packs. */
const stampOf = derived((pack: Pack) => ({
  text: `${LISTING_VERSION} ${version} ${hashOf(Buffer.from(JSON.stringify(pack)))}`,
}));

/** The scenarios that players have installed. Each is checked once, and is then known by its stored listing. */
export class InstalledScenarios {
  private readonly listings: ScenarioListings<Listing>;
  /** The rules remember what they work out by a scenario's identity, so each is read once. */
  private readonly opened = new Map<string, Scenario>();

  constructor(
    private readonly store: Store,
    private readonly packs: Packs,
  ) {
    this.listings = new ScenarioListings(store.database);
  }

  /** By id. A file that `catchUp` has not checked is checked here, on this thread. */
  all(): Map<string, Listing> {
    const files = this.listings.all(this.stamp);
    return new Map(files.map(({ id, listing }) => [id, listing ?? this.checkNow(id)]));
  }

  get(id: string): Listing | undefined {
    const file = this.listings.get(id, this.stamp);
    return file && (file.listing ?? this.checkNow(id));
  }

  /** Checks, on another thread, the files that an update of the app or a change of packs has left unchecked. */
  async catchUp({ signal, onProgress }: Running): Promise<void> {
    const { stamp, packs } = this;
    const pack = packs.current;
    const unchecked = this.listings.all(stamp).filter(({ listing }) => !listing);
    for (const [done, { id }] of unchecked.entries()) {
      onProgress?.(done / unchecked.length);
      const bytes = this.store.scenarioFiles.get(id);
      if (!bytes || this.listings.get(id, stamp)?.listing) continue;
      const listing = await filesThread.run('listing', { id, bytes, pack }, { signal });
      // It may have been replaced or removed meanwhile.
      if (this.store.scenarioFiles.get(id)?.equals(bytes)) this.listings.put(id, stamp, listing);
    }
  }

  /** Of a file that is there. */
  bytes(id: string): Uint8Array {
    return this.store.scenarioFiles.get(id) ?? new Uint8Array();
  }

  /** Of a file that is playable. */
  scenario(id: string): Scenario {
    const scenario = this.opened.get(id) ?? rereadScenario(this.bytes(id));
    this.opened.set(id, scenario);
    return scenario;
  }

  /** `pack` is the content that it has passed its checks with. */
  put({ bytes, ...listing }: ScenarioFile, pack: Pack): void {
    const { id } = listing.card;
    this.opened.delete(id);
    this.store.scenarioFiles.put(id, bytes);
    this.listings.put(id, stampOf(pack).text, listing);
  }

  delete(id: string): void {
    this.opened.delete(id);
    this.store.scenarioFiles.delete(id);
  }

  private get stamp(): string {
    return stampOf(this.packs.current).text;
  }

  private checkNow(id: string): Listing {
    const listing = listingOf({ id, bytes: this.bytes(id), pack: this.packs.current });
    this.listings.put(id, this.stamp, listing);
    return listing;
  }
}
