import { z } from 'zod';
import { packSchema } from '../dungeon/model/content/schema.ts';
import { monsterSheetSchema } from '../dungeon/model/monster-sheet.ts';
import { scenarioSchema } from '../dungeon/model/scenario/schema.ts';
import { none } from './common.ts';

/** What the referee's forms read of the open game. They change it by commands alone. */
export const liveRoutes = {
  /** The dungeon as it stands, and as a new party would find it. Null but behind the overlord's curtain. */
  'live.dungeon': {
    request: none,
    reply: z.strictObject({ standing: scenarioSchema, whole: scenarioSchema }).nullable(),
  },
  /** The game's own copy of the content. */
  'live.pack': { request: none, reply: packSchema },
  'live.monster': { request: z.strictObject({ figureId: z.string().max(80) }), reply: monsterSheetSchema },
} as const;
