import { z } from 'zod';
import { idSchema } from '../core/names.ts';
import { localTextSchema } from '../core/text.ts';
import { cardSchema } from '../dungeon/authoring/packs/cards.ts';
import { duelSchema } from '../dungeon/authoring/packs/duel-schema.ts';
import { SHELVES } from '../dungeon/authoring/packs/schema.ts';
import { packSchema } from '../dungeon/model/content/schema.ts';
import { problemSchema } from './common.ts';

/** Its path counts from the card, so that a form can show it at its field. */
const cardProblemSchema = problemSchema.extend({ path: z.array(z.union([z.string(), z.int()])) });
export type CardProblem = z.infer<typeof cardProblemSchema>;

const titlePage = { name: localTextSchema, author: z.string().max(200).optional() };

/** The pack that is being worked on. A card with an error is kept, but is not yet part of it. */
const ownPackSchema = z.strictObject({
  id: idSchema,
  ...titlePage,
  cards: z.array(z.strictObject({ card: cardSchema, problems: z.array(cardProblemSchema) })),
});
export type OwnPack = z.infer<typeof ownPackSchema>;

const inPack = z.strictObject({ packId: idSchema });

export const workshopRoutes = {
  /** With no id, the pack last worked on. A pack that does not exist is made by its first change. */
  'workshop.open': {
    request: z.strictObject({ packId: idSchema.nullable() }),
    /** `base` is the content that the pack is laid over. */
    reply: z.strictObject({ pack: ownPackSchema, base: packSchema }),
  },
  'workshop.save': { request: inPack.extend({ card: cardSchema }), reply: ownPackSchema },
  /** Removes a new card, or takes back the changes to another. */
  'workshop.forget': {
    request: inPack.extend({ shelf: z.enum(SHELVES), id: idSchema }),
    reply: ownPackSchema,
  },
  'workshop.rename': { request: inPack.extend(titlePage), reply: ownPackSchema },
  /** Null if the pack lacks one of those who are named. */
  'workshop.odds': {
    request: inPack.extend({ duel: duelSchema }),
    reply: z.strictObject({
      odds: z.strictObject({ hit: z.number(), kill: z.number(), wounds: z.number() }).nullable(),
    }),
  },
  'workshop.export': {
    request: inPack,
    reply: z.strictObject({ name: z.string(), bytes: z.instanceof(Uint8Array) }),
  },
} as const;
