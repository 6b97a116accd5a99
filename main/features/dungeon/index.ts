import { z } from 'zod';
import { picturesOf } from '../../../shared/dungeon/authoring/bundle/bundle.ts';
import { picturesOfContent } from '../../../shared/dungeon/authoring/packs/cards.ts';
import { dungeonGame } from '../../../shared/dungeon/game.ts';
import { packSchema } from '../../../shared/dungeon/model/content/schema.ts';
import { dungeonEventSchema } from '../../../shared/dungeon/model/events.ts';
import { scenarioSchema } from '../../../shared/dungeon/model/scenario/schema.ts';
import type { DungeonState } from '../../../shared/dungeon/model/state.ts';
import { dungeonViewSchema } from '../../../shared/dungeon/view/schema.ts';
import type { dungeonRoutes } from '../../../shared/routes/dungeon.ts';
import type { Towns } from '../../clients/venue.ts';
import type { HostedGame } from '../../session/hosted-game.ts';
import type { ArchiveExtension } from '../archive/kinds.ts';
import type { GameEntry, HandlersOf, Services } from '../feature.ts';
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
import { dungeonReplayer } from './replayer.ts';
import { workshopHandlers } from './workshop/index.ts';

export const dungeonEntry: GameEntry = {
  game: dungeonGame,
  shapes: {
    state: z.object({ setup: z.object({ scenario: scenarioSchema, pack: packSchema }) }),
    view: dungeonViewSchema,
    event: dungeonEventSchema,
  },
  replay: dungeonReplayer,
  picturesIn(state) {
    const { scenario, pack } = (state as DungeonState).setup;
    return [...picturesOf(scenario), ...picturesOfContent(pack)];
  },
};

interface DungeonFeatures {
  handlers: HandlersOf<typeof dungeonRoutes>;
  archives: ArchiveExtension;
  towns: Towns;
}

export function dungeonFeatures(lent: Services, game: HostedGame): DungeonFeatures {
  const packs = new Packs(lent.store, lent.pictures);
  const library = new Library(SHIPPED_SCENARIO_FILES, lent.store, packs, lent.pictures);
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
