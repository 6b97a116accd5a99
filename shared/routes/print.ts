import { z } from 'zod';
import { nameSchema } from '../dungeon/campaign/records.ts';
import { idSchema } from '../dungeon/model/content/schema.ts';
import { veteranSchema } from '../dungeon/model/setup.ts';
import { problemSchema } from './common.ts';

const MAX_SHEETS = 100;
const MAX_CARDS = 1000;

const printedHeroSchema = veteranSchema.pick({ hero: true, level: true, coins: true, traits: true }).extend({
  items: z.array(veteranSchema.shape.items.element).max(100),
  player: nameSchema.nullable(),
  fallen: z.boolean(),
});
export type PrintedHero = z.infer<typeof printedHeroSchema>;

/** `powers` is the card of a hero's powers. Some ranks follow the level of whoever holds the card. */
const printedCardSchema = z.strictObject({
  kind: z.enum(['item', 'feat', 'powers']),
  id: idSchema,
  level: veteranSchema.shape.level,
});
export type PrintedCard = z.infer<typeof printedCardSchema>;

export const printRoutes = {
  /** A PDF of these heroes' sheets, then of these cards. */
  'print.sheets': {
    request: z
      .strictObject({
        heroes: z.array(printedHeroSchema).max(MAX_SHEETS),
        cards: z.array(printedCardSchema).max(MAX_CARDS),
      })
      .refine(({ heroes, cards }) => heroes.length + cards.length > 0),
    reply: z.strictObject({
      name: z.string(),
      bytes: z.instanceof(Uint8Array),
      problems: z.array(problemSchema),
    }),
  },
} as const;
