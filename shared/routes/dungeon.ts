import { newGameSchema } from '../dungeon/model/setup.ts';
import { campaignRoutes } from './campaign.ts';
import { tableSchema } from './common.ts';
import { editorRoutes } from './editor.ts';
import { libraryRoutes } from './library.ts';
import { liveRoutes } from './live.ts';
import { packRoutes } from './packs.ts';
import { playtestRoutes } from './playtest.ts';
import { printRoutes } from './print.ts';
import { workshopRoutes } from './workshop.ts';

/** The routes of the dungeon game and of all its features. */
export const dungeonRoutes = {
  ...packRoutes,
  ...libraryRoutes,
  ...campaignRoutes,
  ...printRoutes,
  ...editorRoutes,
  ...liveRoutes,
  ...playtestRoutes,
  ...workshopRoutes,
  'dungeon.create': { request: newGameSchema, reply: tableSchema },
} as const;
