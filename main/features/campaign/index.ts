import { campaignMessage } from '../../../shared/dungeon/campaign/campaign.messages.ts';
import { nameOf } from '../../../shared/dungeon/campaign/roster.ts';
import type { CampaignView, campaignRoutes } from '../../../shared/routes/campaign.ts';
import type { HandlersOf, Services } from '../feature.ts';
import { copiedGames } from './archive/copies.ts';
import { exportArchive } from './archive/export.ts';
import { importArchive } from './archive/import.ts';
import { Expeditions } from './expeditions.ts';
import { Ledger } from './ledger.ts';
import { talesIn } from './tales.ts';
import { Town } from './town.ts';

export function campaignHandlers(services: Services): HandlersOf<typeof campaignRoutes> {
  const ledger = new Ledger(services);
  const town = new Town(services, ledger);
  const expeditions = new Expeditions(services, ledger, town);
  const begun = (): CampaignView[] => ledger.campaigns().map(({ id }) => town.view(id));
  return {
    'campaign.begun': begun,
    'campaign.list': () => ({
      tales: talesIn(services.library),
      campaigns: begun(),
      roster: ledger.roster(),
      absences: ledger.absences(),
    }),
    'campaign.create': (request) => town.create(request),
    'campaign.get': ({ id }) => town.view(id),
    'campaign.delete': ({ id }) => {
      ledger.atomically(() => {
        ledger.abandonGameOf(id);
        ledger.campaignRecords.delete(id);
      });
      return {};
    },
    'campaign.regroup': (request) => town.regroup(request),
    'campaign.act': (request) => town.act(request),
    'campaign.shop': (request) => town.shop(request),
    'campaign.succeed': (request) => town.succeed(request),
    'campaign.undo': (request) => town.undo(request),
    'campaign.setOut': (request) => expeditions.setOut(request),
    'campaign.games': () => {
      const games = ledger.games.all();
      return ledger
        .campaigns()
        .flatMap(({ id, definition: { title } }) =>
          games
            .filter(({ campaignId }) => campaignId === id)
            .map(({ saveId, sealed }) => ({ saveId, title, sealed })),
        );
    },
    'campaign.payout': ({ saveId }) => expeditions.payout(saveId),
    'campaign.confirm': (request) => expeditions.confirm(request),
    'roster.rename': ({ id, player }) => {
      ledger.putHero({ ...ledger.hero(id), player });
      return {};
    },
    'roster.delete': ({ id }) => {
      const hero = ledger.hero(id);
      town.requirePresent(null, [hero]);
      ledger.atomically(() => {
        const line = campaignMessage('campaign.log.leaves', { who: nameOf(hero) });
        if (hero.fate !== 'buried') ledger.tellParties(id, line);
        ledger.heroRecords.delete(id);
      });
      return {};
    },
    'archive.copies': () => copiedGames(services.store),
    'archive.export': (request) => exportArchive(services, ledger, request),
    'archive.import': (request) => importArchive(services, ledger, request),
  };
}
