import type { Bundle, Work } from '../../../../shared/dungeon/authoring/bundle/bundle.ts';
import { type CampaignDefinition, scenarioIdsOf } from '../../../../shared/dungeon/campaign/definition.ts';
import { attempt } from '../../../../shared/files/bad-file.ts';
import type { Problem } from '../../../../shared/files/problem.ts';
import type { CampaignCard, Outcome, WorkCard } from '../../../../shared/routes/library.ts';
import { refuse } from '../../../rpc/refusal.ts';
import type { DungeonServices } from '../services.ts';
import type { Library } from './library.ts';
import { worded } from './worded.ts';

export function campaignCard(library: Library, campaign: CampaignDefinition): CampaignCard {
  const { id, title, summary, author, licence, version, icon = null, cover = null } = campaign;
  const shipped = library.isShipped('campaign', id);
  const contents = { chapters: campaign.chapters.length, scenarioIds: scenarioIdsOf(campaign) };
  return { id, title, summary, author, licence, version, icon, cover, shipped, ...contents };
}

/** Leaves room for a number within the length of an id. */
const LONGEST_STEM = 58;

/** Installs bundles, and holds one back while the player decides whether it replaces another. */
export class Installer {
  private waiting: { bundle: Bundle; warnings: Problem[] } | undefined;

  constructor(private readonly services: DungeonServices) {}

  /** Turns a BadFile into its outcome. */
  async outcomeOf(work: (warnings: Problem[]) => Outcome | Promise<Outcome>): Promise<Outcome> {
    const { value, problems } = await attempt(work);
    return value ?? { outcome: 'refused', problems: worded(problems, this.services.settings.get().language) };
  }

  offer(bundle: Bundle, warnings: Problem[]): Outcome {
    const clashes = this.services.library.clashesWith(bundle);
    if (clashes.length === 0) return this.install(bundle, warnings);
    this.waiting = { bundle, warnings };
    return { outcome: 'clash', clashes, canKeepBoth: bundle.campaign === null };
  }

  confirm(keepBoth: boolean): Outcome {
    const { bundle, warnings } = this.waiting ?? refuse('host.badRequest');
    this.waiting = undefined;
    return this.install(keepBoth && !bundle.campaign ? this.renamed(bundle) : bundle, warnings);
  }

  private renamed(bundle: Bundle): Bundle {
    const [scenario] = bundle.scenarios;
    const idOf = (copy: number): string => `${scenario.id.slice(0, LONGEST_STEM)}-${copy}`;
    let copy = 2;
    while (this.services.library.shelf.scenarios.has(idOf(copy))) copy++;
    return { ...bundle, scenarios: [{ ...scenario, id: idOf(copy) }] };
  }

  private install(bundle: Bundle, warnings: Problem[]): Outcome {
    const { library, settings } = this.services;
    const outcome = library.holds(bundle) ? 'held' : 'installed';
    const problems = worded([...warnings, ...library.install(bundle)], settings.get().language);
    return { outcome, card: this.cardOf(bundle), problems };
  }

  private cardOf({ campaign, scenarios }: Work): WorkCard {
    const { library } = this.services;
    return campaign ? campaignCard(library, campaign) : library.cardOf(scenarios[0]);
  }
}
