import { z } from 'zod';
import { idSchema } from '../content/basics.ts';
import { condition, simpleConditionSchema } from '../powers/conditions.ts';
import { SIDES } from '../vocabulary.ts';
import { whomSchema } from './trigger-targets.ts';

const bounds = { atLeast: z.int().optional(), atMost: z.int().optional() };
/** It must hold for one of these figures, or with `every` for all of them. With no such figure, it does not hold. */
const figures = { whom: whomSchema, every: z.boolean().optional() };

const SIMPLE = [
  condition('round', bounds),
  /** The size of the party. */
  condition('heroes', bounds),
  /** How many are on the board. */
  condition('monsters', bounds),
  condition('counter', { counter: idSchema, ...bounds }),
  condition('revealed', { tile: z.string(), is: z.boolean().default(true) }),
  condition('broken', { object: idSchema }),
  condition('pulled', { lever: idSchema }),
  condition('open', { door: idSchema }),
  condition('slain', { boss: idSchema }),
  condition('hasKey', { key: idSchema }),
  condition('flag', { flag: idSchema }),
  condition('threat', bounds),
  condition('phase', { side: z.enum(SIDES) }),
  /** The figure that set the trigger off is one of these. */
  condition('acted', { whom: whomSchema }),
  /** How many there are. */
  condition('present', { whom: whomSchema, ...bounds }),
  condition('stands', { ...figures, region: idSchema }),
  condition('holds', { ...figures, item: idSchema }),
  condition('carries', { ...figures, object: idSchema }),
  condition('coins', { ...figures, ...bounds }),
  condition('life', { ...figures, ...bounds, percent: z.boolean().optional() }),
  /** A condition of powers, with the figure as the owner and whoever acted as the target. */
  condition('figure', { ...figures, test: simpleConditionSchema }),
] as const;

const MOST_AMONG = 12;

const all = condition('all', { among: z.array(z.discriminatedUnion('kind', SIMPLE)).min(1).max(MOST_AMONG) });
const alternative = z.discriminatedUnion('kind', [...SIMPLE, all]);

/** `any` may hold `all`, and nothing nests further. With `not`, that can say any mix of and, or and not. */
export const conditionSchema = z.discriminatedUnion('kind', [
  ...SIMPLE,
  all,
  condition('any', { among: z.array(alternative).min(1).max(MOST_AMONG) }),
]);
export type Condition = z.infer<typeof conditionSchema>;
export type ConditionOf<Kind extends Condition['kind']> = Extract<Condition, { kind: Kind }>;
