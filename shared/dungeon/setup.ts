import { z } from 'zod';
import { idSchema, type Pack } from '../content/schema.ts';
import type { Scenario } from '../scenario/schema.ts';

export const optionsSchema = z.strictObject({
  /** People roll their own dice and click the faces. */
  physicalDice: z.boolean(),
  /** V6.2 */
  easySteps: z.boolean(),
  /** V3.1: figures block the sight that explores and searches. */
  figuresBlockExploring: z.boolean(),
  /** Otherwise a ready shield is raised without a question. */
  askShields: z.boolean(),
});
export type Options = z.infer<typeof optionsSchema>;

export const DEFAULT_OPTIONS: Options = {
  physicalDice: false,
  easySteps: false,
  figuresBlockExploring: true,
  askShields: false,
};

/** A hero, and the shop items bought with the starting coins. */
export const recruitSchema = z.strictObject({ hero: idSchema, items: z.array(idSchema).max(20) });
export type Recruit = z.infer<typeof recruitSchema>;

/** What the players choose before a game. */
export const newGameSchema = z.strictObject({
  scenarioId: idSchema,
  /** The monsters' level (V9.2). */
  level: z.int().min(1).max(6),
  party: z.array(recruitSchema).max(8),
  options: optionsSchema,
});
export type NewGame = z.infer<typeof newGameSchema>;

export interface DungeonSetup extends Omit<NewGame, 'scenarioId'> {
  scenario: Scenario;
  pack: Pack;
}
