import { isOver, nextLeg } from '../../../../shared/dungeon/campaign/road.ts';
import { OVERLORD_ROLE } from '../../../../shared/dungeon/rules/seats.ts';
import type { CampaignView } from '../../../../shared/routes/campaign.ts';
import type { Shopper, Towns, TownVenue } from '../../../clients/venue.ts';
import { refuse } from '../../../rpc/refusal.ts';
import type { Handlers } from '../../../rpc/router.ts';
import type { DungeonServices } from '../services.ts';
import type { CampaignStore } from './campaign-store.ts';
import type { Town } from './town.ts';

/** The campaign without the stories that are still to be told, and without the host's other campaigns. */
function forGuests(view: CampaignView): CampaignView {
  const { campaign } = view;
  const { story, chapters, title } = campaign.definition;
  const leg = nextLeg(campaign);
  const definition = {
    ...campaign.definition,
    story: isOver(campaign) ? story : { ...story, ending: title },
    chapters: chapters.map((chapter, index) =>
      !leg || index <= leg.chapter ? chapter : { scenarios: chapter.scenarios },
    ),
  };
  const chronicle = campaign.chronicle.filter(({ stop }) => stop === campaign.reports.length);
  const reports = campaign.reports.map(({ flags: _flags, ...report }) => report);
  return {
    ...view,
    campaign: { ...campaign, definition, chronicle, reports },
    otherParties: {},
    sealedGames: [],
  };
}

/** A campaign's town as guests have it: each deals for their own heroes, and the rest is the host's. */
export class GuestTowns implements Towns {
  /** The latest dealings in a row are this guest's, for as long as the campaign stays at that revision. */
  private streak = { guestId: '', campaignId: '', revision: 0, count: 0 };

  constructor(
    private readonly services: DungeonServices,
    private readonly campaignStore: CampaignStore,
    private readonly town: Town,
  ) {}

  campaignOf(saveId: string): string | null {
    return this.campaignStore.games.find(saveId)?.campaignId ?? null;
  }

  venue(campaignId: string): TownVenue | null {
    const exists = this.campaignStore.campaigns().some(({ id }) => id === campaignId);
    if (!exists || this.campaignStore.games.unfinishedOf(campaignId)) return null;
    const { campaign, heroes, revision } = this.campaignStore.company(campaignId);
    const members = heroes.map(({ hero, cards: { sheet } }) => ({
      id: hero,
      name: sheet.name,
      icon: sheet.icon,
      colour: sheet.colour,
    }));
    const rivals = campaign.bots.overlord === null ? [OVERLORD_ROLE] : [];
    const roles = [...members, ...rivals];
    return {
      id: `town:${campaignId}`,
      campaignId,
      revision,
      title: campaign.definition.title,
      roles,
      party: { members: members.map(({ id }) => id), rivals: rivals.map(({ id }) => id) },
      allowsTogether: (ids) =>
        ids.every((id) => roles.some((role) => role.id === id)) &&
        (ids.length === 1 || !ids.includes(OVERLORD_ROLE.id)),
    };
  }

  /** Several guests shop at once, so a request is held against the town as it is now, whatever revision it names. */
  handlersFor(shopper: Shopper): Partial<Handlers> {
    const id = shopper.campaignId;
    const now = (heroIds: readonly string[]): { id: string; revision: number } => {
      const { heroes, revision } = this.campaignStore.company(id);
      const own = heroes.flatMap((hero) => (shopper.roles.includes(hero.hero) ? hero.id : []));
      if (!heroIds.every((heroId) => own.includes(heroId))) refuse('host.notYourHero');
      return { id, revision };
    };
    const deal = (
      heroIds: readonly string[],
      count: 1 | -1,
      work: (at: ReturnType<typeof now>) => CampaignView,
    ) => {
      const at = now(heroIds);
      const dealings = this.dealingsOf(shopper, at.revision) + count;
      if (dealings < 0) refuse('host.nothingToUndo');
      const view = work(at);
      this.streak = { guestId: shopper.guestId, campaignId: id, revision: view.revision, count: dealings };
      return this.shownTo(shopper, view);
    };
    return {
      'content.get': () => ({ ...this.services.packs.current, monsters: [], feats: [] }),
      'campaign.get': () => this.shownTo(shopper, this.town.view(id)),
      'campaign.act': (request) => deal([request.heroId], 1, (at) => this.town.act({ ...request, ...at })),
      'campaign.shop': (request) => deal(request.heroIds, 1, (at) => this.town.shop({ ...request, ...at })),
      'campaign.undo': () => deal([], -1, (at) => this.town.undo(at)),
    };
  }

  private dealingsOf({ guestId, campaignId }: Shopper, revision: number): number {
    const { streak } = this;
    const isTheirs =
      streak.guestId === guestId && streak.campaignId === campaignId && streak.revision === revision;
    return isTheirs ? streak.count : 0;
  }

  private shownTo(shopper: Shopper, view: CampaignView): CampaignView {
    return { ...forGuests(view), canUndo: view.canUndo && this.dealingsOf(shopper, view.revision) > 0 };
  }
}
