import { type CampaignDefinition, scenarioIdsOf } from '../../../../shared/dungeon/campaign/definition.ts';
import type { Pack } from '../../../../shared/dungeon/model/content/schema.ts';
import { attempt } from '../../../../shared/files/bad-file.ts';
import type { Problem } from '../../../../shared/files/problem.ts';
import type { JobKind } from '../../../../shared/routes/jobs.ts';
import type { CampaignCard, Outcome, WorkCard } from '../../../../shared/routes/library.ts';
import type { Running } from '../../../jobs/job-thread.ts';
import { refuse } from '../../../rpc/refusal.ts';
import { filesThread } from '../files-thread.ts';
import type { DungeonServices } from '../services.ts';
import type { Library } from './library.ts';
import type { PackedBundle, PackedWork } from './packed-work.ts';
import { worded } from './worded.ts';

export function campaignCard(library: Library, campaign: CampaignDefinition): CampaignCard {
  const { id, title, summary, author, licence, version, icon = null, cover = null } = campaign;
  const shipped = library.isShipped('campaign', id);
  const contents = { chapters: campaign.chapters.length, scenarioIds: scenarioIdsOf(campaign) };
  return { id, title, summary, author, licence, version, icon, cover, shipped, ...contents };
}

/** Leaves room for a number within the length of an id. */
const LONGEST_STEM = 58;

/** A bundle, with the content that it was checked with and what that check warned of. */
interface Offer {
  bundle: PackedBundle;
  pack: Pack;
  warnings: Problem[];
}

/** Installs bundles, and holds one back while the player decides whether it replaces another. */
export class Installer {
  private waiting: Offer | undefined;

  constructor(private readonly services: DungeonServices) {}

  /** Shows the work's progress, and turns a BadFile into its outcome. */
  async outcomeOf(kind: JobKind, work: (running: Running) => Promise<Outcome>): Promise<Outcome> {
    const { waits, settings } = this.services;
    const { value, problems } = await attempt(() => waits.during(kind, work));
    return value ?? { outcome: 'refused', problems: worded(problems, settings.get().language) };
  }

  offer(offer: Offer): Outcome {
    const clashes = this.services.library.clashesWith(offer.bundle);
    if (clashes.length === 0) return this.install(offer);
    this.waiting = offer;
    return { outcome: 'clash', clashes, canKeepBoth: offer.bundle.campaign === null };
  }

  async confirm(keepBoth: boolean, running: Running): Promise<Outcome> {
    const offer = this.waiting ?? refuse('host.badRequest');
    this.waiting = undefined;
    if (!keepBoth || offer.bundle.campaign) return this.install(offer);
    return this.install({ ...offer, bundle: await this.renamed(offer.bundle, running) });
  }

  private async renamed(bundle: PackedBundle, running: Running): Promise<PackedBundle> {
    const [{ card, bytes }] = bundle.scenarios;
    const idOf = (copy: number): string => `${card.id.slice(0, LONGEST_STEM)}-${copy}`;
    let copy = 2;
    while (this.services.library.has('scenario', idOf(copy))) copy++;
    return { ...bundle, scenarios: [await filesThread.run('renamed', { bytes, id: idOf(copy) }, running)] };
  }

  private install({ bundle, pack, warnings }: Offer): Outcome {
    const { library, settings } = this.services;
    const outcome = library.holds(bundle) ? 'held' : 'installed';
    const problems = worded([...warnings, ...library.install(bundle, pack)], settings.get().language);
    return { outcome, card: this.cardOf(bundle), problems };
  }

  private cardOf({ campaign, scenarios: [{ card }] }: PackedWork): WorkCard {
    const { library } = this.services;
    return campaign
      ? campaignCard(library, campaign)
      : { ...card, shipped: library.isShipped('scenario', card.id) };
  }
}
