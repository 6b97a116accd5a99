import { z } from 'zod';
import type { Path } from './problem.ts';

type Schema = z.core.$ZodType;

export const isRecord = (value: unknown): value is Record<string | number, unknown> =>
  typeof value === 'object' && value !== null;

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((value, step) => (isRecord(value) ? value[step] : undefined), root);
}

/** Looks through optional, nullable and default wrappers, and picks the branch of a union that the value claims. */
function resolve(schema: Schema | undefined, value: unknown): Schema | undefined {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodNullable)
    return resolve(schema.unwrap(), value);
  if (!(schema instanceof z.ZodDiscriminatedUnion)) return schema;
  const tag = schema.def.discriminator;
  const claimed = valueAt(value, [tag]);
  const branch = schema.options.find(
    (option) => option instanceof z.ZodObject && z.safeParse(option.shape[tag], claimed).success,
  );
  return branch ?? schema;
}

function childOf(schema: Schema | undefined, step: string | number): Schema | undefined {
  if (schema instanceof z.ZodObject) return schema.shape[step];
  if (schema instanceof z.ZodArray) return schema.element;
  if (schema instanceof z.ZodTuple) return schema.def.items[Number(step)];
  if (schema instanceof z.ZodRecord) return schema.valueType;
  return undefined;
}

function schemaAt(schema: Schema | undefined, value: unknown, [step, ...rest]: Path): Schema | undefined {
  const resolved = resolve(schema, value);
  if (step === undefined) return resolved;
  return schemaAt(childOf(resolved, step), valueAt(value, [step]), rest);
}

/** The keys that the object at `path` may have. Zod says which are unknown, but not which are known. */
export function keysAllowedAt(schema: Schema, root: unknown, path: Path): string[] {
  const found = schemaAt(schema, root, path);
  if (found instanceof z.ZodObject) return Object.keys(found.shape);
  if (found instanceof z.ZodRecord && found.keyType instanceof z.ZodEnum)
    return found.keyType.options.map(String);
  return [];
}

/** The values that tell apart the branches of the union at `path`. */
export function tagsAllowedAt(schema: Schema, root: unknown, path: Path): string[] {
  const union = schemaAt(schema, root, path);
  if (!(union instanceof z.ZodDiscriminatedUnion)) return [];
  return union.options.flatMap((option) => {
    const tag = childOf(option, union.def.discriminator);
    return tag instanceof z.ZodLiteral ? [...tag.values].map(String) : [];
  });
}
