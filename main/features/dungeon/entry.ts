import { z } from 'zod';
import { picturesOf } from '../../../shared/dungeon/authoring/bundle/bundle.ts';
import { picturesOfContent } from '../../../shared/dungeon/authoring/packs/cards.ts';
import { dungeonGame } from '../../../shared/dungeon/game.ts';
import { packSchema } from '../../../shared/dungeon/model/content/schema.ts';
import { dungeonEventSchema } from '../../../shared/dungeon/model/events.ts';
import { scenarioSchema } from '../../../shared/dungeon/model/scenario/schema.ts';
import type { DungeonState } from '../../../shared/dungeon/model/state.ts';
import { dungeonViewSchema } from '../../../shared/dungeon/view/schema.ts';
import type { GameEntry } from '../feature.ts';
import { dungeonReplayer } from './replayer.ts';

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
