import { z } from 'zod';
import { localTextSchema } from '../../../core/text.ts';
import { isRecord } from '../../../files/schema-walk.ts';

type Schema = z.ZodType;

function bare(schema: Schema): Schema {
  const isWrapped = schema instanceof z.ZodOptional || schema instanceof z.ZodDefault;
  return isWrapped ? bare(schema.unwrap() as Schema) : schema;
}

/** A text is replaced whole, or a new name in one language would keep the old one in the other. */
const hasParts = (schema: Schema): schema is z.ZodObject =>
  schema instanceof z.ZodObject && (schema as Schema) !== localTextSchema;

/** The same keys, each of which may be left out. One that the schema can do without may be null. */
export function changesTo(schema: z.ZodObject): z.ZodObject {
  const fields = Object.entries<Schema>(schema.shape).map(([key, field]) => {
    const change = changeTo(bare(field));
    return [key, (bare(field) === field ? change : change.nullable()).optional()];
  });
  return z.strictObject(Object.fromEntries(fields));
}

function changeTo(schema: Schema): Schema {
  if (hasParts(schema)) return changesTo(schema);
  if (!(schema instanceof z.ZodRecord)) return schema;
  return z.partialRecord(schema.keyType, schema.valueType);
}

/** Objects change key by key, and null removes a key. Lists, texts and numbers are replaced. */
export function withChanges(schema: Schema, original: unknown, changes: unknown): unknown {
  const shape = bare(schema);
  if (!isRecord(original) || !isRecord(changes)) return withoutNulls(changes);
  if (shape instanceof z.ZodRecord) return { ...original, ...changes };
  if (!hasParts(shape)) return changes;
  const changed = { ...original };
  // A new life replaces that of every tier, or the original's figures would come back from level 2.
  if ('life' in changes) delete changed.lifeAboveCopper;
  for (const [key, change] of Object.entries(changes)) {
    if (change === null) delete changed[key];
    else changed[key] = withChanges(shape.shape[key], original[key], change);
  }
  return changed;
}

function withoutNulls(value: unknown): unknown {
  if (!isRecord(value) || Array.isArray(value)) return value;
  const kept = Object.entries(value).filter(([, inner]) => inner !== null);
  return Object.fromEntries(kept.map(([key, inner]) => [key, withoutNulls(inner)]));
}

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The only keys that a record can lose are abilities, which rank 0 takes away. */
function recordChanges(original: Record<string, unknown>, wanted: Record<string, unknown>): object {
  const keys = Object.keys({ ...original, ...wanted });
  const changed = keys.filter((key) => !isSame(original[key] ?? 0, wanted[key] ?? 0));
  return Object.fromEntries(changed.map((key) => [key, wanted[key] ?? 0]));
}

function objectChanges(
  shape: z.ZodObject,
  original: Record<string, unknown>,
  wanted: Record<string, unknown>,
): object {
  const changes: Record<string, unknown> = {};
  for (const [key, field] of Object.entries<Schema>(shape.shape)) {
    const isRemoved = wanted[key] === undefined && original[key] !== undefined;
    const change = isRemoved ? null : changesBetween(field, original[key], wanted[key]);
    if (change !== undefined) changes[key] = change;
  }
  if ('life' in changes && wanted.lifeAboveCopper) changes.lifeAboveCopper = wanted.lifeAboveCopper;
  return changes;
}

/** What `withChanges` needs to make `wanted` of `original`. Undefined if they are alike. */
export function changesBetween(schema: Schema, original: unknown, wanted: unknown): unknown {
  const shape = bare(schema);
  const isByKey = shape instanceof z.ZodRecord || hasParts(shape);
  if (!isByKey || !isRecord(original) || !isRecord(wanted))
    return isSame(original, wanted) ? undefined : wanted;
  const changes = hasParts(shape) ? objectChanges(shape, original, wanted) : recordChanges(original, wanted);
  return Object.keys(changes).length > 0 ? changes : undefined;
}
