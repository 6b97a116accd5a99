import { z } from 'zod';
import { idSchema, type Pack } from './content/schema.ts';
import { ATTACK_TYPES, DIE_IDS, POTION_KINDS } from './content/vocabulary.ts';
import type { Scenario } from './scenario/schema.ts';
import { STRENGTHS } from './vocabulary.ts';

export const optionsSchema = z.strictObject({
  /** People roll their own dice and click the faces. */
  physicalDice: z.boolean(),
  /** V6.2 */
  easySteps: z.boolean(),
  /** V3.1: figures block the sight that explores and searches. */
  figuresBlockExploring: z.boolean(),
  /** Otherwise a ready shield is raised without a question. */
  askShields: z.boolean(),
  /** Hands stay behind a curtain, and the game pauses for a feat whether or not the hero holds one. */
  secretFeats: z.boolean(),
  /** V6.18 */
  solidFriends: z.boolean(),
  /** V6.19 */
  engagement: z.boolean(),
  /** Fatigue may buy dice in a guard's attack. */
  guardFatigue: z.boolean(),
  /** "Within 3 spaces" is counted round walls, and not through them. */
  countRoundWalls: z.boolean(),
  /** V2.1: unconscious heroes count towards threat. */
  fallenGiveThreat: z.boolean(),
  /** A question is asked only when it could matter. Games and clients that do not name this are asked them all. */
  fewerQuestions: z.boolean().optional(),
  /** Chests draw from the box's decks, and not from Oubliette's own. */
  boxTreasures: z.boolean().optional(),
});
export type Options = z.infer<typeof optionsSchema>;

export const DEFAULT_OPTIONS: Options = {
  physicalDice: false,
  easySteps: false,
  figuresBlockExploring: true,
  askShields: false,
  secretFeats: false,
  solidFriends: false,
  engagement: false,
  guardFatigue: true,
  countRoundWalls: false,
  fallenGiveThreat: true,
  fewerQuestions: true,
};

/** The parts that the program plays. */
export const botsSchema = z.strictObject({
  overlord: z.enum(STRENGTHS).nullable(),
  heroes: z.array(idSchema).max(8),
  /** Against the automatic overlord, the table may still look at its secrets and use the referee's tools. */
  peeking: z.boolean(),
});
export type Bots = z.infer<typeof botsSchema>;

export const NO_BOTS: Bots = { overlord: null, heroes: [], peeking: false };

/** A hero, and the shop items bought with the starting coins. */
export const recruitSchema = z.strictObject({ hero: idSchema, items: z.array(idSchema).max(20) });
export type Recruit = z.infer<typeof recruitSchema>;

/** A hero who comes with a past: from a campaign, or from a table of gear by level. */
export const veteranSchema = z.strictObject({
  hero: idSchema,
  level: z.int().min(1).max(6),
  coins: z.int().min(0),
  traits: z.record(z.enum(ATTACK_TYPES), z.array(z.enum(DIE_IDS)).max(5)),
  items: z.array(z.strictObject({ id: idSchema, equipped: z.boolean() })).max(20),
  /** Each of these is the sheet's own if it is left out. A hero with no life starts unconscious. */
  maxLife: z.int().min(1).optional(),
  life: z.int().min(0).optional(),
  fatigue: z.int().min(0).optional(),
  /** One that was drunk in the first half of an epic, and is still to act (V9.10). */
  potion: z.enum(POTION_KINDS).optional(),
});
export type Veteran = z.infer<typeof veteranSchema>;

export const isVeteran = (member: Recruit | Veteran): member is Veteran => 'level' in member;

/** What the players choose before a game. */
export const newGameSchema = z.strictObject({
  scenarioId: idSchema,
  /** The monsters' level (V9.2). */
  level: z.int().min(1).max(6),
  party: z.array(z.union([recruitSchema, veteranSchema])).max(8),
  options: optionsSchema,
  bots: botsSchema.optional(),
});
export type NewGame = z.infer<typeof newGameSchema>;

export interface DungeonSetup extends Omit<NewGame, 'scenarioId'> {
  scenario: Scenario;
  pack: Pack;
  /** Those that earlier chapters of a campaign have set. */
  flags?: readonly string[] | undefined;
  /** The game keeps a trace of its triggers, for their author. */
  traced?: boolean | undefined;
}
