import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { campaignMessage } from '../../../../shared/dungeon/campaign/campaign.messages.ts';
import { recordCardboardGame, refuseCardboardGame } from '../../../../shared/dungeon/campaign/cardboard.ts';
import {
  newCampaign,
  refuseSuccession,
  refuseTeam,
  regroup,
  startingAt,
  succeed,
} from '../../../../shared/dungeon/campaign/company.ts';
import { scenarioIdsOf } from '../../../../shared/dungeon/campaign/definition.ts';
import { endCampaign, pickNext, refusePick } from '../../../../shared/dungeon/campaign/open-ended.ts';
import {
  asOnPaper,
  correctSheet,
  refuseFall,
  refusePaperSheet,
} from '../../../../shared/dungeon/campaign/paper-sheet.ts';
import type { Company, RosterHero } from '../../../../shared/dungeon/campaign/records.ts';
import { isCamping } from '../../../../shared/dungeon/campaign/road.ts';
import { nameOf, newRosterHero, withCardsFrom } from '../../../../shared/dungeon/campaign/roster.ts';
import { shopFor } from '../../../../shared/dungeon/campaign/town/bot-shopping.ts';
import { performTownAction, refuseTownAction } from '../../../../shared/dungeon/campaign/town/index.ts';
import type { HeroCard, Pack } from '../../../../shared/dungeon/model/content/schema.ts';
import { message } from '../../../../shared/dungeon/model/messages/index.ts';
import type { RequestOf } from '../../../../shared/protocol.ts';
import type { CampaignView, Member } from '../../../../shared/routes/campaign.ts';
import { refuse } from '../../../rpc/refusal.ts';
import type { DungeonServices } from '../services.ts';
import { type CampaignStore, type OpenCompany, stop, stopIf } from './campaign-store.ts';
import { storyFrom } from './tales.ts';

const UNDO_DEPTH = 100;

type Team = Omit<RequestOf<'campaign.create'>, 'source' | 'firstChapter'>;

const bare = ({ campaign, heroes }: Company): Company => ({ campaign, heroes });

function sheetIn(pack: Pack, id: string): HeroCard {
  return pack.heroes.find((sheet) => sheet.id === id) ?? stop(message('refuse.unknownContent', { id }));
}

/** All that a party does between two games. */
export class Town {
  /** The latest dealings. One can be taken back only while nothing else has touched the party. */
  private dealings: { before: Company; after: Company }[] = [];

  constructor(
    private readonly services: DungeonServices,
    private readonly campaignStore: CampaignStore,
  ) {}

  view(id: string): CampaignView {
    const company = this.campaignStore.company(id);
    const { campaign, heroes, revision, savedAt } = company;
    const games = this.campaignStore.games.of(id);
    return {
      revision,
      savedAt,
      campaign,
      heroes,
      absences: this.campaignStore.absences(id),
      otherParties: Object.fromEntries(
        heroes
          .filter(({ fate }) => fate === 'fallen')
          .map((hero) => [hero.id, this.campaignStore.partiesOf(hero.id, id)]),
      ),
      gameId: this.campaignStore.games.unfinishedOf(id),
      sealedGames: games.filter(({ sealed }) => sealed).map(({ saveId }) => saveId),
      canUndo: this.beforeLastDealing(company) !== null,
    };
  }

  /** The company as the player last saw it, if it is not in a dungeon. */
  gathered({ id, revision }: { id: string; revision: number }): OpenCompany {
    const company = this.campaignStore.company(id);
    if (this.campaignStore.games.unfinishedOf(id)) stop(campaignMessage('campaign.underWay'));
    if (revision !== company.revision) refuse('host.stale');
    return company;
  }

  requirePresent(campaignId: string | null, heroes: readonly RosterHero[]): void {
    const absences = new Map(Object.entries(this.campaignStore.absences(campaignId)));
    for (const hero of heroes) stopIf(absences.get(hero.id));
  }

  forgetDealings(): void {
    this.dealings = [];
  }

  create({ source, firstChapter = 0, ...team }: RequestOf<'campaign.create'>): CampaignView {
    const { definition, scenarios } = storyFrom(this.services.library, source);
    const count = definition.chapters.length;
    if (firstChapter > 0 && firstChapter >= count) stop(campaignMessage('campaign.noSuchChapter', { count }));
    const campaign = newCampaign(randomUUID(), definition, scenarios);
    if (source.kind === 'open') campaign.openEnded = true;
    this.campaignStore.atomically(() => {
      this.campaignStore.putCompany(this.withTeam(startingAt({ campaign, heroes: [] }, firstChapter), team));
      this.campaignStore.games.putScenarios(campaign.id, scenarios);
    });
    return this.view(campaign.id);
  }

  regroup({ id, revision, ...team }: RequestOf<'campaign.regroup'>): CampaignView {
    const company = this.gathered({ id, revision });
    if (isCamping(company.campaign)) stop(campaignMessage('campaign.partyFixed'));
    this.campaignStore.atomically(() => {
      // Opening the company may have paid an advance to one who now leaves.
      this.campaignStore.putCompany(company);
      this.campaignStore.putCompany(this.withTeam(company, team));
    });
    return this.view(id);
  }

  act({ heroId, deed, ...at }: RequestOf<'campaign.act'>): CampaignView {
    const company = this.gathered(at);
    const visit = { pack: company.pack, company, hero: this.member(company, heroId) };
    stopIf(refuseTownAction(visit, deed));
    if (deed.kind === 'give') this.member(company, deed.to);
    return this.deal(company, performTownAction(visit, deed));
  }

  shop({ heroIds, ...at }: RequestOf<'campaign.shop'>): CampaignView {
    const company = this.gathered(at);
    const [first] = heroIds.map((heroId) => this.member(company, heroId));
    const after = shopFor(company.pack, company, heroIds);
    if (first && isDeepStrictEqual(after.heroes, company.heroes)) {
      const key = first.fate === 'alive' ? 'campaign.nothingToAdvise' : 'campaign.fallen';
      stop(campaignMessage(key, { who: nameOf(first) }));
    }
    return this.deal(company, after);
  }

  succeed({ heroId, sheet: sheetId, ...at }: RequestOf<'campaign.succeed'>): CampaignView {
    const before = this.gathered(at);
    const fallen = this.member(before, heroId);
    const sheet = sheetIn(before.pack, sheetId);
    stopIf(refuseSuccession(before, fallen, sheet));
    const { company, buried } = succeed(before, fallen, { id: randomUUID(), sheet });
    this.campaignStore.atomically(() => {
      this.campaignStore.putHeroAnnounced(buried, at.id);
      this.campaignStore.putCompany(company);
    });
    return this.view(at.id);
  }

  correct({ heroId, paper, ...at }: RequestOf<'campaign.correct'>): CampaignView {
    const company = this.gathered(at);
    const hero = this.member(company, heroId);
    stopIf(refusePaperSheet(company.pack, hero, paper) ?? refuseFall(company, paper));
    return this.deal(company, correctSheet(company.pack, company, hero, paper));
  }

  record({ game, ...at }: RequestOf<'campaign.record'>): CampaignView {
    const company = this.gathered(at);
    this.requirePresent(at.id, company.heroes);
    stopIf(refuseCardboardGame(company.pack, company, game));
    return this.deal(company, recordCardboardGame(company.pack, company, randomUUID(), game).company);
  }

  pick({ scenarioId, ...at }: RequestOf<'campaign.pick'>): CampaignView {
    const before = this.gathered(at);
    stopIf(refusePick(before.campaign));
    const scenario = this.services.library.scenario(scenarioId);
    const company = pickNext(before, scenario);
    const inStory = scenarioIdsOf(company.campaign.definition);
    const kept = this.campaignStore
      .scenarios(at.id)
      .filter(({ id }) => id !== scenarioId && inStory.includes(id));
    this.campaignStore.atomically(() => {
      this.campaignStore.putCompany(company);
      this.campaignStore.games.putScenarios(at.id, [...kept, scenario]);
    });
    return this.view(at.id);
  }

  end(at: RequestOf<'campaign.end'>): CampaignView {
    const company = this.gathered(at);
    stopIf(refusePick(company.campaign));
    return this.deal(company, endCampaign(company));
  }

  undo(at: RequestOf<'campaign.undo'>): CampaignView {
    const before = this.beforeLastDealing(this.gathered(at)) ?? refuse('host.nothingToUndo');
    this.campaignStore.putCompany(before);
    this.dealings.pop();
    return this.view(at.id);
  }

  private member({ campaign, heroes }: Company, heroId: string): RosterHero {
    const hero = heroes.find(({ id }) => id === heroId) ?? stop(campaignMessage('campaign.notInParty'));
    this.requirePresent(campaign.id, [hero]);
    return hero;
  }

  private recruit(member: Member): RosterHero {
    if ('id' in member) return this.campaignStore.hero(member.id);
    const pack = this.services.packs.current;
    const hero = { ...newRosterHero(randomUUID(), sheetIn(pack, member.sheet)), player: member.player };
    if (!member.paper) return hero;
    stopIf(refusePaperSheet(pack, hero, member.paper));
    return withCardsFrom(pack, asOnPaper(hero, member.paper));
  }

  private withTeam(company: Company, { name, members, mixedLevels }: Team): Company {
    const recruits = members.map((member) => ({ member, hero: this.recruit(member) }));
    const heroes = recruits.map(({ hero }) => hero);
    const fromPaper = recruits
      .filter(({ member }) => 'paper' in member && member.paper)
      .map(({ hero }) => hero);
    stopIf(refuseTeam(heroes, mixedLevels));
    const { campaign } = company;
    this.requirePresent(
      campaign.id,
      heroes.filter(({ id }) => !campaign.party.includes(id)),
    );
    return regroup({ ...company, campaign: { ...campaign, name, mixedLevels } }, heroes, fromPaper);
  }

  private deal(before: Company, after: Company): CampaignView {
    const { id } = after.campaign;
    this.campaignStore.putCompany(after);
    const dealing = { before: bare(before), after: bare(this.campaignStore.company(id)) };
    this.dealings = [...this.dealings, dealing].slice(-UNDO_DEPTH);
    return this.view(id);
  }

  private beforeLastDealing(company: Company): Company | null {
    const last = this.dealings.at(-1);
    return last && isDeepStrictEqual(last.after, bare(company)) ? last.before : null;
  }
}
