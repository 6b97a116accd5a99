import { z } from 'zod';
import { idSchema } from './content/basics.ts';

/** The questions that can be answered ahead of time. */
export const STANDING_TOPICS = [
  'feat',
  'spend',
  'guard',
  'power',
  'shield',
  'invulnerable',
  'reroll',
  'bossDodge',
  'bash',
  'morph',
  'daze',
  'knockback',
  'swallow',
  'wanderer',
  'action', // which one to declare, for a deed that several allow
] as const;
export type StandingTopic = (typeof STANDING_TOPICS)[number];

/** When a player wants to be asked. `fell` is only when a figure could fall. */
export const ASKING_LEVELS = ['always', 'matters', 'fell'] as const;
export type AskingLevel = (typeof ASKING_LEVELS)[number];

export const standingAnswerSchema = z.strictObject({
  /** The hero who gives it, or null for the overlord. */
  figureId: z.string().max(80).nullable(),
  topic: z.enum(STANDING_TOPICS),
  /** `play` names a card, to be played as soon as it would change something. */
  ask: z.enum([...ASKING_LEVELS, 'notThisRound', 'never', 'play']),
  feat: idSchema.optional(),
});
export type StandingAnswer = z.infer<typeof standingAnswerSchema>;

/** With the round in which it was given. */
export type GivenAnswer = Readonly<StandingAnswer & { round: number }>;

/** The hero declares the first action that allows a deed, unasked. */
export const firstActionFor = (figureId: string): StandingAnswer => ({
  figureId,
  topic: 'action',
  ask: 'never',
});

export const isSameAnswer = (one: StandingAnswer, other: StandingAnswer): boolean =>
  one.figureId === other.figureId &&
  one.topic === other.topic &&
  one.ask === other.ask &&
  one.feat === other.feat;
