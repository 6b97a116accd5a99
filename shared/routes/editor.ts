import { z } from 'zod';
import { localTextSchema } from '../core/text.ts';
import { draftSchema } from '../dungeon/authoring/editor/draft.ts';
import { draftChangeSchema } from '../dungeon/authoring/editor/draft-change.ts';
import { idSchema } from '../dungeon/model/content/basics.ts';
import { scenarioSchema } from '../dungeon/model/scenario/schema.ts';
import { botsSchema } from '../dungeon/model/setup.ts';
import { none, tableSchema } from './common.ts';

const named = z.strictObject({ id: idSchema });

const revision = z.string().max(80);

const draftCardSchema = z.strictObject({
  id: idSchema,
  title: localTextSchema,
  author: z.string(),
  /** A scenario's floor, for a thumbnail. Null for a campaign. */
  floor: z.array(z.string()).nullable(),
  outdoor: z.boolean(),
  /** Milliseconds since 1970. */
  savedAt: z.number(),
});
export type DraftCard = z.infer<typeof draftCardSchema>;

export const editorRoutes = {
  /** The latest changed first. */
  'editor.list': { request: none, reply: z.array(draftCardSchema) },
  /** A draft goes by the id of its scenario or campaign. It is given a new one if a draft or the library has that. */
  'editor.create': { request: draftSchema, reply: named },
  'editor.get': { request: named, reply: draftSchema },
  'editor.save': { request: draftSchema, reply: z.strictObject({ revision }) },
  /** Saves a stroke without the rest of its scenario. `number` counts the changes since the save that gave `revision`, from 1. */
  'editor.change': {
    request: named.extend({ revision, number: z.int().min(1), change: draftChangeSchema }),
    reply: none,
  },
  'editor.delete': { request: named, reply: none },
  /** Starts a game of a scenario that is in no library, with a ready party. */
  'editor.play': {
    request: z.strictObject({
      scenario: scenarioSchema,
      heroes: z.int().min(2).max(4),
      level: z.int().min(1).max(6),
      bots: botsSchema,
    }),
    reply: tableSchema,
  },
} as const;
