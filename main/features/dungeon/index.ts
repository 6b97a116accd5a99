import type { dungeonRoutes } from '../../../shared/routes/dungeon.ts';
import type { Towns } from '../../clients/venue.ts';
import type { HostedGame } from '../../session/hosted-game.ts';
import type { ArchiveExtension } from '../archive/kinds.ts';
import type { HandlersOf, Services } from '../feature.ts';
import { campaignArchives } from './campaign/archive/kinds.ts';
import { CampaignStore } from './campaign/campaign-store.ts';
import { GuestTowns } from './campaign/guest-town.ts';
import { campaignHandlers } from './campaign/index.ts';
import { Town } from './campaign/town.ts';
import { editorHandlers } from './editor/index.ts';
import { libraryHandlers } from './library/index.ts';
import { Library } from './library/library.ts';
import { SHIPPED_SCENARIO_FILES } from './library/shipped-scenarios.ts';
import { liveHandlers } from './live/index.ts';
import { packHandlers } from './packs/index.ts';
import { Packs } from './packs/packs.ts';
import { playtestHandlers } from './playtest/index.ts';
import { workshopHandlers } from './workshop/index.ts';

interface DungeonFeatures {
  handlers: HandlersOf<typeof dungeonRoutes>;
  archives: ArchiveExtension;
  towns: Towns;
}

export function dungeonFeatures(lent: Services, game: HostedGame): DungeonFeatures {
  const packs = new Packs(lent.store, lent.pictures);
  const library = new Library(SHIPPED_SCENARIO_FILES, lent, packs);
  const services = { ...lent, library, packs };
  const campaignStore = new CampaignStore(services);
  const town = new Town(services, campaignStore);
  return {
    handlers: {
      ...packHandlers(services),
      ...libraryHandlers(services),
      ...campaignHandlers(services, campaignStore, town),
      ...editorHandlers(services),
      ...liveHandlers(services),
      ...playtestHandlers(services),
      ...workshopHandlers(services),
      'dungeon.create': ({ scenarioId, ...choices }) =>
        lent.openGame.create(game, {
          ...choices,
          scenario: library.scenario(scenarioId),
          pack: packs.current,
        }),
    },
    archives: campaignArchives(services, campaignStore),
    towns: new GuestTowns(services, campaignStore, town),
  };
}
