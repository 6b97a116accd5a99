import { checkScenario } from '../../../../shared/dungeon/authoring/scenario/checks/check-scenario.ts';
import { campaignMessage } from '../../../../shared/dungeon/campaign/campaign.messages.ts';
import { refuseDeparture, setupFor } from '../../../../shared/dungeon/campaign/departure.ts';
import { settle } from '../../../../shared/dungeon/campaign/payout.ts';
import type { Campaign, Report } from '../../../../shared/dungeon/campaign/records.ts';
import { legAfter, mayPickNext, nextLeg } from '../../../../shared/dungeon/campaign/road.ts';
import { atTheGate } from '../../../../shared/dungeon/campaign/town/bot-shopping.ts';
import { dungeonGame } from '../../../../shared/dungeon/game.ts';
import type { Pack } from '../../../../shared/dungeon/model/content/schema.ts';
import { withOwnContent } from '../../../../shared/dungeon/model/scenario/own-content.ts';
import type { Scenario } from '../../../../shared/dungeon/model/scenario/schema.ts';
import type { DungeonState } from '../../../../shared/dungeon/model/state.ts';
import { isError } from '../../../../shared/files/problem.ts';
import type { ReplyOf, RequestOf, TableSnapshot } from '../../../../shared/protocol.ts';
import type { CampaignView } from '../../../../shared/routes/campaign.ts';
import { refuse } from '../../../rpc/refusal.ts';
import type { Head } from '../../../store/history.ts';
import type { DungeonServices } from '../services.ts';
import { type CampaignStore, stop, stopIf } from './campaign-store.ts';
import type { Town } from './town.ts';

type Payout = ReplyOf<'campaign.payout'>;

function stopAfter(campaign: Campaign, report: Report): NonNullable<Payout>['next'] {
  const leg = legAfter(campaign, report);
  if (!leg) return mayPickNext(campaign) ? 'town' : 'end';
  return leg.part === 1 ? 'camp' : 'town';
}

/** A campaign's games: starting one, and sealing and paying it. */
export class Expeditions {
  constructor(
    private readonly services: DungeonServices,
    private readonly campaignStore: CampaignStore,
    private readonly town: Town,
  ) {}

  setOut({ id, revision, ...choices }: RequestOf<'campaign.setOut'>): TableSnapshot {
    const { pack, campaign, heroes } = this.town.gathered({ id, revision });
    this.town.requirePresent(campaign.id, heroes);
    const company = atTheGate(pack, { campaign, heroes }, choices);
    stopIf(refuseDeparture(company));

    const setup = setupFor(company, this.nextScenario(campaign, pack), pack);
    const snapshot = this.services.openGame.create(dungeonGame, setup, (saveId) => {
      this.campaignStore.putCompany(company);
      this.campaignStore.games.tie(saveId, campaign.id, campaign.party);
    });
    this.town.forgetDealings();
    return snapshot;
  }

  payout(saveId: string): Payout {
    const game = this.campaignStore.games.find(saveId);
    if (!game) return null;
    const { campaignId, sealed } = game;
    const company = this.campaignStore.company(campaignId);
    const report = sealed
      ? company.campaign.reports.find((paid) => paid.saveId === saveId)
      : settle(company, saveId, this.headOf(saveId).state)?.report;
    return report ? { campaignId, sealed, report, next: stopAfter(company.campaign, report) } : null;
  }

  /** The seal and the pay are one transaction, worked out from what SQLite holds and nothing else. */
  confirm({ saveId, revision }: RequestOf<'campaign.confirm'>): CampaignView {
    const game = this.campaignStore.games.find(saveId) ?? stop(campaignMessage('campaign.notOfCampaign'));
    if (game.sealed) refuse('host.sealed');
    const head = this.headOf(saveId);
    if (revision !== head.revision) refuse('host.stale');
    const settled = settle(this.campaignStore.company(game.campaignId), saveId, head.state);
    if (!settled) stop(campaignMessage('campaign.notFinished'));

    this.campaignStore.atomically(() => {
      this.services.store.saves.seal(saveId);
      this.campaignStore.games.freeHeroes(saveId);
      this.campaignStore.putCompany(settled.company);
    });
    return this.town.view(game.campaignId);
  }

  /** Only endings that the party has reached, so nothing is given away. */
  epilogues(campaignId: string): ReplyOf<'campaign.epilogues'> {
    const { reports, definition } = this.campaignStore.company(campaignId).campaign;
    const scenarios = this.campaignStore.scenarios(campaignId);
    return reports.map(({ chapter, part, winner, interlude }) => {
      const played = scenarios.find(({ id }) => id === definition.chapters[chapter]?.scenarios[part]);
      return interlude || !played ? null : played.story[winner === 'heroes' ? 'victory' : 'defeat'];
    });
  }

  private headOf(saveId: string): Head & { state: DungeonState } {
    const { saves } = this.services.store;
    if (saves.header(saveId)?.stateVersion !== dungeonGame.stateVersion) {
      stop(campaignMessage('campaign.otherVersion'));
    }
    return saves.open(saveId).head as Head & { state: DungeonState };
  }

  /** A content pack that it relies on may have been removed since the campaign began. */
  private nextScenario(campaign: Campaign, pack: Pack): Scenario {
    const scenario = this.campaignStore
      .scenarios(campaign.id)
      .find(({ id }) => id === nextLeg(campaign)?.scenarioId);
    if (!scenario) refuse('host.noSuchScenario');
    const problem = [...checkScenario(scenario, withOwnContent(pack, scenario))].find(isError);
    if (problem)
      stop(campaignMessage('campaign.unplayable', { title: scenario.title, problem: problem.cause.text }));
    return scenario;
  }
}
