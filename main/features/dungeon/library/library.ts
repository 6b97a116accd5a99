import {
  type Bundle,
  headOf,
  picturesOfWork,
  type Work,
} from '../../../../shared/dungeon/authoring/bundle/bundle.ts';
import { jsonBytes } from '../../../../shared/dungeon/authoring/bundle/json-text.ts';
import {
  type CampaignDefinition,
  type Shelf,
  shippedShelf,
  type WorkKind,
  withInstalled,
  workOn,
} from '../../../../shared/dungeon/authoring/bundle/shelf.ts';
import { ageOf } from '../../../../shared/dungeon/authoring/bundle/versions.ts';
import type { Pack } from '../../../../shared/dungeon/model/content/schema.ts';
import type { Scenario } from '../../../../shared/dungeon/model/scenario/schema.ts';
import { reject } from '../../../../shared/files/bad-file.ts';
import { bundleCause } from '../../../../shared/files/bundle-causes.ts';
import { type Problem, warningAt } from '../../../../shared/files/problem.ts';
import type { Clash, ScenarioCard } from '../../../../shared/routes/library.ts';
import type { Pictures } from '../../../pictures/pictures.ts';
import { refuse } from '../../../rpc/refusal.ts';
import { ScenarioFiles } from '../../../store/scenario-files.ts';
import type { Store } from '../../../store/store.ts';
import type { Packs } from '../packs/packs.ts';

type Part = { kind: WorkKind; value: Scenario | CampaignDefinition };

const partsOf = ({ campaign, scenarios }: Work): Part[] => [
  ...(campaign ? [{ kind: 'campaign' as const, value: campaign }] : []),
  ...scenarios.map((value) => ({ kind: 'scenario' as const, value })),
];

const listOn = (shelf: Shelf, kind: WorkKind): ReadonlyMap<string, Part['value']> =>
  kind === 'campaign' ? shelf.campaigns : shelf.scenarios;

/** Both have come out of the same schema, which puts their keys in one order. */
const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The scenarios and campaigns that can be played: those that ship, then those that players have installed. */
export class Library {
  private readonly files: Record<WorkKind, ScenarioFiles>;
  private shippedOnceRead: Shelf | undefined;
  private lastRead: { pack: Pack; shelf: Shelf } | undefined;

  constructor(
    private readonly shippedFiles: Readonly<Record<string, string>>,
    private readonly store: Store,
    private readonly packs: Packs,
    readonly pictures: Pictures,
  ) {
    this.files = {
      scenario: store.scenarioFiles,
      campaign: new ScenarioFiles(store.database, 'campaign_files'),
    };
  }

  /** Installed files are read again only when they change, or the packs that they rely on. */
  get shelf(): Shelf {
    const pack = this.packs.current;
    if (this.lastRead?.pack !== pack) {
      const files = { scenario: this.files.scenario.all(), campaign: this.files.campaign.all() };
      this.lastRead = { pack, shelf: withInstalled(this.shipped, files, pack) };
    }
    return this.lastRead.shelf;
  }

  /** A campaign's chapters come last, so that nobody spoils one by taking the first on the list. */
  cards(): ScenarioCard[] {
    const chapters = new Set(
      this.campaigns().flatMap((each) => each.chapters.flatMap(({ scenarios }) => scenarios)),
    );
    return [...this.shelf.scenarios.values()]
      .sort((a, b) => Number(chapters.has(a.id)) - Number(chapters.has(b.id)))
      .map((scenario) => this.cardOf(scenario));
  }

  cardOf(scenario: Scenario): ScenarioCard {
    const { id, title, summary, author, licence, version, levels, tutorial, outdoor } = scenario;
    const { icon = null, cover = null, minutes = null } = scenario;
    const shipped = this.isShipped('scenario', id);
    return {
      id,
      title,
      summary,
      author,
      licence,
      version,
      icon,
      cover,
      levels,
      minutes,
      tutorial,
      outdoor,
      shipped,
    };
  }

  scenario(id: string): Scenario {
    return this.shelf.scenarios.get(id) ?? refuse('host.noSuchScenario');
  }

  campaigns(): CampaignDefinition[] {
    return [...this.shelf.campaigns.values()];
  }

  work(kind: WorkKind, id: string): Work {
    return workOn(this.shelf, kind, id) ?? refuse('host.noSuchScenario');
  }

  isShipped(kind: WorkKind, id: string): boolean {
    return listOn(this.shipped, kind).has(id);
  }

  /** Whether installing it would change nothing. */
  holds(work: Work): boolean {
    return this.changesBy(work).length === 0;
  }

  /** What installing it would replace. */
  clashesWith(work: Work): Clash[] {
    return this.changesBy(work).flatMap(({ kind, value }) => {
      const held = listOn(this.shelf, kind).get(value.id);
      if (!held || this.isShipped(kind, value.id)) return [];
      const { title, author, version } = held;
      return {
        title,
        author,
        installed: version,
        offered: value.version,
        age: ageOf(value.version, version),
      };
    });
  }

  /** Replaces whatever has the same ids, all at once or not at all. Throws BadFile, and gives its warnings. */
  install(bundle: Bundle): Problem[] {
    const changes = this.changesBy(bundle);
    const refused = changes.filter(({ kind, value }) => this.isShipped(kind, value.id));
    const head = refused.find(({ value }) => value === headOf(bundle));
    if (head) reject(bundleCause('shippedId', { kind: head.kind, id: head.value.id }));

    const accepted = changes.filter((part) => !refused.includes(part));
    const replaced = accepted.flatMap(({ kind, value }) => this.picturesUnder(kind, value.id));
    this.change(() => {
      for (const bytes of bundle.pictures.values()) this.pictures.put(bytes);
      for (const { kind, value } of accepted) this.files[kind].put(value.id, jsonBytes(value));
      this.pictures.release(replaced);
    });
    return refused.map(({ value }) => warningAt([], bundleCause('shippedInstead', { title: value.title })));
  }

  /** A campaign takes its scenarios with it, but for those that another campaign plays. */
  remove(kind: WorkKind, id: string): void {
    const pictures = this.picturesUnder(kind, id);
    const others = this.campaigns().filter((campaign) => campaign.id !== id);
    const kept = new Set(others.flatMap(({ chapters }) => chapters.flatMap((chapter) => chapter.scenarios)));
    const chapters = kind === 'campaign' ? (workOn(this.shelf, kind, id)?.scenarios ?? []) : [];
    this.change(() => {
      this.files[kind].delete(id);
      for (const scenario of chapters) {
        if (!kept.has(scenario.id)) this.files.scenario.delete(scenario.id);
      }
      this.pictures.release(pictures);
    });
  }

  private get shipped(): Shelf {
    this.shippedOnceRead ??= shippedShelf(this.shippedFiles);
    return this.shippedOnceRead;
  }

  private changesBy(work: Work): Part[] {
    return partsOf(work).filter(({ kind, value }) => !isSame(listOn(this.shelf, kind).get(value.id), value));
  }

  private picturesUnder(kind: WorkKind, id: string): string[] {
    const work = workOn(this.shelf, kind, id);
    return work ? picturesOfWork(work) : [];
  }

  private change(writes: () => void): void {
    this.store.database.transaction(writes)();
    this.lastRead = undefined;
  }
}
