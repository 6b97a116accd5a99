import { z } from 'zod';
import { gameStorySchema } from '../core/game-story.ts';
import { messageSchema } from '../core/message.ts';
import { idSchema } from '../core/names.ts';
import { tableSchema } from './common.ts';

const ofSave = z.strictObject({ saveId: idSchema });
const atStep = ofSave.extend({ step: z.int().min(0) });
const seen = atStep.extend({ withSecrets: z.boolean() });

/** A saved game, looked at again. Steps count from the start of the replay, and nothing here changes the save. */
export const replayRoutes = {
  'replay.open': {
    request: ofSave,
    reply: z.strictObject({
      game: z.string(),
      isOver: z.boolean(),
      /** Whether it may be seen with its secrets. */
      showsSecrets: z.boolean(),
      story: gameStorySchema,
      /** Where the players went, in that game's own terms. */
      trails: z.unknown(),
    }),
  },
  'replay.step': {
    request: seen,
    reply: z.strictObject({ view: z.unknown(), events: z.array(messageSchema.loose()) }),
  },
  'replay.picture': {
    request: seen.extend({ id: z.string().max(200) }),
    reply: z.strictObject({ bytes: z.instanceof(Uint8Array).nullable() }),
  },
  /** Opens a copy of the game as it stood at that step. */
  'replay.playOn': { request: atStep, reply: tableSchema },
  'replay.keepsake': {
    request: ofSave.extend({ format: z.enum(['html', 'png']) }),
    reply: z.strictObject({ name: z.string(), bytes: z.instanceof(Uint8Array) }),
  },
} as const;
