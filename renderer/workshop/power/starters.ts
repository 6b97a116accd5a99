import { z } from 'zod';
import { abilitiesSchema } from '../../../shared/dungeon/model/content/basics.ts';
import { amountSchema } from '../../../shared/dungeon/model/powers/amounts.ts';

/** A condition, a target or an action: a kind, with the keys that its schema gives it. */
export interface Part {
  kind: string;
  [key: string]: unknown;
}

/** A list of kinds, such as the schema of all conditions. */
export interface Kinds {
  options: readonly z.ZodObject[];
}

export const required = (schema: z.ZodType): z.ZodType =>
  schema instanceof z.ZodOptional ? (schema.unwrap() as z.ZodType) : schema;

export const kindOf = (schema: z.ZodObject): string => schema.shape.kind.value;

/** The only ids that a power names are those of monsters. */
const ANY_MONSTER = 'beastman';

function starterValue(schema: z.ZodType): unknown {
  if (schema === amountSchema) return 1;
  if (schema === abilitiesSchema) return { pierce: 1 };
  if (schema instanceof z.ZodLiteral) return schema.value;
  if (schema instanceof z.ZodEnum) return schema.options[0];
  if (schema instanceof z.ZodNumber) return Math.max(1, schema.minValue ?? 1);
  if (schema instanceof z.ZodBoolean) return true;
  if (schema instanceof z.ZodArray) return [starterValue(schema.element as z.ZodType)];
  if (schema instanceof z.ZodUnion) return starterValue(schema.options[0] as z.ZodType);
  return schema instanceof z.ZodObject ? starterOf(schema) : ANY_MONSTER;
}

/** The least that is valid of a kind, for an author to start from. */
export function starterOf(schema: z.ZodObject): Part {
  const fields = Object.entries<z.ZodType>(schema.shape).filter(
    ([, field]) => !(field instanceof z.ZodOptional),
  );
  const bound = 'atMost' in schema.shape ? { atMost: 3 } : {};
  return {
    ...Object.fromEntries(fields.map(([key, field]) => [key, starterValue(field)])),
    ...bound,
  } as Part;
}
