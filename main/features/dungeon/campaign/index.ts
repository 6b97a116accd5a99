import { campaignMessage } from '../../../../shared/dungeon/campaign/campaign.messages.ts';
import { nameOf } from '../../../../shared/dungeon/campaign/roster.ts';
import type { CampaignView, campaignRoutes } from '../../../../shared/routes/campaign.ts';
import type { printRoutes } from '../../../../shared/routes/print.ts';
import type { HandlersOf } from '../../feature.ts';
import type { DungeonServices } from '../services.ts';
import type { CampaignStore } from './campaign-store.ts';
import { Expeditions } from './expeditions.ts';
import { printSheets } from './printing.ts';
import { talesIn } from './tales.ts';
import type { Town } from './town.ts';

export function campaignHandlers(
  services: DungeonServices,
  campaignStore: CampaignStore,
  town: Town,
): HandlersOf<typeof campaignRoutes & typeof printRoutes> {
  const expeditions = new Expeditions(services, campaignStore, town);
  const begun = (): CampaignView[] => campaignStore.campaigns().map(({ id }) => town.view(id));
  return {
    'campaign.begun': begun,
    'campaign.list': async () => {
      await services.library.catchUp();
      const tales = talesIn(services.library);
      return {
        tales,
        campaigns: begun(),
        roster: campaignStore.roster(),
        absences: campaignStore.absences(),
      };
    },
    'campaign.create': (request) => town.create(request),
    'campaign.get': ({ id }) => town.view(id),
    'campaign.delete': ({ id }) => {
      campaignStore.atomically(() => {
        campaignStore.abandonGameOf(id);
        campaignStore.campaignRecords.delete(id);
      });
      return {};
    },
    'campaign.regroup': (request) => town.regroup(request),
    'campaign.act': (request) => town.act(request),
    'campaign.shop': (request) => town.shop(request),
    'campaign.succeed': (request) => town.succeed(request),
    'campaign.correct': (request) => town.correct(request),
    'campaign.record': (request) => town.record(request),
    'campaign.pick': (request) => town.pick(request),
    'campaign.end': (request) => town.end(request),
    'campaign.epilogues': ({ id }) => expeditions.epilogues(id),
    'campaign.undo': (request) => town.undo(request),
    'campaign.setOut': (request) => expeditions.setOut(request),
    'campaign.games': () => {
      const games = campaignStore.games.all();
      return campaignStore
        .campaigns()
        .flatMap(({ id, definition: { title } }) =>
          games
            .filter(({ campaignId }) => campaignId === id)
            .map(({ saveId, sealed }) => ({ saveId, title, sealed })),
        );
    },
    'campaign.payout': ({ saveId }) => expeditions.payout(saveId),
    'campaign.confirm': (request) => expeditions.confirm(request),
    'print.sheets': (request) => printSheets(services, campaignStore, request),
    'roster.rename': ({ id, player }) => {
      campaignStore.putHero({ ...campaignStore.hero(id), player });
      return {};
    },
    'roster.delete': ({ id }) => {
      const hero = campaignStore.hero(id);
      town.requirePresent(null, [hero]);
      campaignStore.atomically(() => {
        const line = campaignMessage('campaign.log.leaves', { who: nameOf(hero) });
        if (hero.fate !== 'buried') campaignStore.tellParties(id, line);
        campaignStore.heroRecords.delete(id);
      });
      return {};
    },
  };
}
