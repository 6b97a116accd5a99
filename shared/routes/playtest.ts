import { z } from 'zod';
import { scenarioSchema } from '../dungeon/model/scenario/schema.ts';
import { pointSchema } from '../dungeon/model/scenario/vocabulary.ts';
import { STRENGTHS } from '../dungeon/model/vocabulary.ts';

const MOST_GAMES = 1000;

const tallySchema = z.strictObject({
  heroes: z.int(),
  games: z.int(),
  heroWins: z.int(),
  overlordWins: z.int(),
  unfinished: z.int(),
  /** Of the games that were finished. Null if none was. */
  medianRounds: z.number().nullable(),
});
export type PlaytestTally = z.infer<typeof tallySchema>;

const resultSchema = z.strictObject({
  /** One for each party size. */
  tallies: z.array(tallySchema),
  /** The finished games. */
  lengths: z.array(z.strictObject({ rounds: z.int(), heroesWon: z.boolean() })),
  falls: z.array(z.strictObject({ at: pointSchema, count: z.int() })),
  roundLimit: z.int(),
});
export type PlaytestResult = z.infer<typeof resultSchema>;

/** `result` comes once the run is over. That of a cancelled run covers the games that were played. */
const progressSchema = z.strictObject({
  id: z.int(),
  status: z.enum(['running', 'done', 'cancelled', 'failed']),
  played: z.int(),
  total: z.int(),
  result: resultSchema.nullable(),
});
export type PlaytestProgress = z.infer<typeof progressSchema>;

const run = z.strictObject({ id: z.int() });

export const playtestRoutes = {
  /** `games` is for each party size. It cancels any run that is under way. */
  'playtest.start': {
    request: z.strictObject({
      scenario: scenarioSchema,
      games: z.int().min(1).max(MOST_GAMES),
      level: z.int().min(1).max(6),
      overlord: z.enum(STRENGTHS),
    }),
    reply: progressSchema,
  },
  'playtest.progress': { request: run, reply: progressSchema },
  'playtest.cancel': { request: run, reply: progressSchema },
} as const;
