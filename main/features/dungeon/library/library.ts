import { jsonBytes } from '../../../../shared/dungeon/authoring/bundle/json-text.ts';
import {
  type CampaignDefinition,
  type CampaignShelf,
  type Shelf,
  shippedShelf,
  type Unplayable,
  type WorkKind,
  withInstalledCampaigns,
} from '../../../../shared/dungeon/authoring/bundle/shelf.ts';
import { ageOf } from '../../../../shared/dungeon/authoring/bundle/versions.ts';
import { scenarioIdsOf } from '../../../../shared/dungeon/campaign/definition.ts';
import type { Pack } from '../../../../shared/dungeon/model/content/schema.ts';
import type { Scenario } from '../../../../shared/dungeon/model/scenario/schema.ts';
import { reject } from '../../../../shared/files/bad-file.ts';
import { bundleCause } from '../../../../shared/files/bundle-causes.ts';
import { type Problem, warningAt } from '../../../../shared/files/problem.ts';
import type { Clash, ScenarioCard } from '../../../../shared/routes/library.ts';
import type { Waits } from '../../../jobs/waits.ts';
import type { Pictures } from '../../../pictures/pictures.ts';
import { refuse } from '../../../rpc/refusal.ts';
import { ScenarioFiles } from '../../../store/scenario-files.ts';
import type { Store } from '../../../store/store.ts';
import type { Services } from '../../feature.ts';
import type { Packs } from '../packs/packs.ts';
import { InstalledScenarios } from './installed-scenarios.ts';
import { cardOf, fileOf, isPlayable, type Listing, type Playable, type ScenarioFile } from './listing.ts';
import type { PackedBundle, PackedWork } from './packed-work.ts';

type Head = Pick<ScenarioCard, 'id' | 'title' | 'author' | 'version'>;

/** A part of a work that the library lacks, or holds in another form. */
interface Change {
  kind: WorkKind;
  offered: Head;
  held: Head | undefined;
  /** Null for the campaign itself. */
  file: ScenarioFile | null;
}

/** Both have come out of the same schema, which puts their keys in one order. */
const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The scenarios and campaigns that can be played: those that ship, then those that players have installed. */
export class Library {
  readonly pictures: Pictures;
  private readonly store: Store;
  private readonly waits: Waits;
  private readonly installed: InstalledScenarios;
  private readonly campaignFiles: ScenarioFiles;
  private shippedOnceRead: Shelf | undefined;
  private campaignsLastRead: { pack: Pack; shelf: CampaignShelf } | undefined;

  constructor(
    private readonly shippedFiles: Readonly<Record<string, string>>,
    { store, pictures, waits }: Services,
    private readonly packs: Packs,
  ) {
    this.store = store;
    this.pictures = pictures;
    this.waits = waits;
    this.installed = new InstalledScenarios(store, packs);
    this.campaignFiles = new ScenarioFiles(store.database, 'campaign_files');
  }

  /** Await it before listing. Otherwise whatever must be checked again is checked on the host's thread. */
  catchUp(): Promise<void> {
    return this.waits.during('checking', (running) => this.installed.catchUp(running), { canCancel: false });
  }

  /** A campaign's chapters come last, so that nobody spoils one by taking the first on the list. */
  cards(): ScenarioCard[] {
    const chapters = new Set(this.campaigns().flatMap(scenarioIdsOf));
    return this.playableCards().sort((a, b) => Number(chapters.has(a.id)) - Number(chapters.has(b.id)));
  }

  card(id: string): ScenarioCard | undefined {
    const shipped = this.shipped.scenarios.get(id);
    return shipped ? cardOf(shipped, true) : this.playable(id)?.card;
  }

  /** Installed files that no longer pass, as when a pack that they need has been removed. */
  unplayable(): Unplayable[] {
    const scenarios = this.ownListings().flatMap((listing) => (isPlayable(listing) ? [] : listing));
    return [...scenarios, ...this.campaignShelf.unplayable];
  }

  scenario(id: string): Scenario {
    if (!this.has('scenario', id)) refuse('host.noSuchScenario');
    return this.shipped.scenarios.get(id) ?? this.installed.scenario(id);
  }

  /** A scenario as a file, for another thread to read. */
  scenarioBytes(id: string): Uint8Array {
    if (!this.has('scenario', id)) refuse('host.noSuchScenario');
    const shipped = this.shipped.scenarios.get(id);
    return shipped ? Buffer.from(JSON.stringify(shipped)) : this.installed.bytes(id);
  }

  campaigns(): CampaignDefinition[] {
    return [...this.campaignShelf.campaigns.values()];
  }

  campaign(id: string): CampaignDefinition | undefined {
    return this.campaignShelf.campaigns.get(id);
  }

  has(kind: WorkKind, id: string): boolean {
    return (kind === 'campaign' ? this.campaign(id) : this.card(id)) !== undefined;
  }

  isShipped(kind: WorkKind, id: string): boolean {
    return (kind === 'campaign' ? this.shipped.campaigns : this.shipped.scenarios).has(id);
  }

  shippedScenarioIds(): string[] {
    return [...this.shipped.scenarios.keys()];
  }

  /** Whether installing it would change nothing. */
  holds(work: PackedWork): boolean {
    return this.changesBy(work).length === 0;
  }

  /** What installing it would replace. */
  clashesWith(work: PackedWork): Clash[] {
    return this.changesBy(work).flatMap(({ kind, offered, held }) => {
      if (!held || this.isShipped(kind, held.id)) return [];
      const { title, author, version } = held;
      return {
        title,
        author,
        installed: version,
        offered: offered.version,
        age: ageOf(offered.version, version),
      };
    });
  }

  /**
   * Replaces whatever has the same ids, all at once or not at all. `pack` is the content that the bundle was checked
   * with. Throws BadFile, and gives its warnings.
   */
  install(bundle: PackedBundle, pack: Pack): Problem[] {
    const changes = this.changesBy(bundle);
    const refused = changes.filter(({ kind, offered }) => this.isShipped(kind, offered.id));
    const head = refused.find(({ kind }) => kind === (bundle.campaign ? 'campaign' : 'scenario'));
    if (head) reject(bundleCause('shippedId', { kind: head.kind, id: head.offered.id }));

    const accepted = changes.filter((change) => !refused.includes(change));
    const replaced = accepted.flatMap(({ kind, offered }) => this.picturesUnder(kind, offered.id));
    this.change(() => {
      for (const [hash, bytes] of bundle.pictures) this.pictures.putChecked(hash, bytes);
      for (const { offered, file } of accepted) {
        if (file) this.installed.put(file, pack);
        else this.campaignFiles.put(offered.id, jsonBytes(offered));
      }
      // Letting go of a picture means a search of the whole database.
      this.pictures.release(replaced.filter((hash) => !bundle.picturesNamed.includes(hash)));
    });
    return refused.map(({ offered }) =>
      warningAt([], bundleCause('shippedInstead', { title: offered.title })),
    );
  }

  /** A campaign takes its scenarios with it, but for those that another campaign plays. */
  remove(kind: WorkKind, id: string): void {
    const pictures = this.picturesUnder(kind, id);
    const others = this.campaigns().filter((campaign) => campaign.id !== id);
    const kept = new Set(others.flatMap(scenarioIdsOf));
    const scenarioIds = kind === 'campaign' ? this.chaptersOf(id).filter((each) => !kept.has(each)) : [id];
    this.change(() => {
      if (kind === 'campaign') this.campaignFiles.delete(id);
      for (const each of scenarioIds) this.installed.delete(each);
      this.pictures.release(pictures);
    });
  }

  private get shipped(): Shelf {
    this.shippedOnceRead ??= shippedShelf(this.shippedFiles);
    return this.shippedOnceRead;
  }

  /** Read again only when a file changes, or the packs that its scenarios rely on. */
  private get campaignShelf(): CampaignShelf {
    const pack = this.packs.current;
    if (this.campaignsLastRead?.pack !== pack) {
      const files = this.campaignFiles.all();
      const scenarioIds = files.length > 0 ? this.playableCards().map(({ id }) => id) : [];
      this.campaignsLastRead = { pack, shelf: withInstalledCampaigns(this.shipped, files, scenarioIds) };
    }
    return this.campaignsLastRead.shelf;
  }

  /** A later version may ship something under an id that a player has used, and then hides the player's. */
  private ownListings(): Listing[] {
    return [...this.installed.all()].flatMap(([id, listing]) =>
      this.isShipped('scenario', id) ? [] : listing,
    );
  }

  private playableCards(): ScenarioCard[] {
    const shipped = [...this.shipped.scenarios.values()].map((scenario) => cardOf(scenario, true));
    return [
      ...shipped,
      ...this.ownListings().flatMap((listing) => (isPlayable(listing) ? listing.card : [])),
    ];
  }

  private playable(id: string): Playable | undefined {
    const shipped = this.shipped.scenarios.get(id);
    const listing = shipped ? fileOf(shipped) : this.installed.get(id);
    return listing && isPlayable(listing) ? listing : undefined;
  }

  private changesBy({ campaign, scenarios }: PackedWork): Change[] {
    const changes = scenarios.flatMap((file): Change[] => {
      const held = this.playable(file.card.id);
      return held?.digest === file.digest
        ? []
        : [{ kind: 'scenario', offered: file.card, held: held?.card, file }];
    });
    if (!campaign) return changes;
    const held = this.campaign(campaign.id);
    return isSame(held, campaign)
      ? changes
      : [{ kind: 'campaign', offered: campaign, held, file: null }, ...changes];
  }

  private chaptersOf(campaignId: string): string[] {
    const campaign = this.campaign(campaignId);
    return campaign ? scenarioIdsOf(campaign) : [];
  }

  private picturesUnder(kind: WorkKind, id: string): string[] {
    if (kind === 'scenario') return this.playable(id)?.pictures ?? [];
    const cover = this.campaign(id)?.cover;
    const inChapters = this.chaptersOf(id).flatMap((each) => this.picturesUnder('scenario', each));
    return cover ? [cover, ...inChapters] : inChapters;
  }

  private change(writes: () => void): void {
    this.store.database.transaction(writes)();
    this.campaignsLastRead = undefined;
  }
}
