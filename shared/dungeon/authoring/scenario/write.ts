import stringify from 'json-stringify-pretty-compact';
import { z } from 'zod';
import { type Scenario, scenarioSchema } from '../../model/scenario/schema.ts';
import { withVersionNeeded } from './versions.ts';

const LINE_WIDTH = 110;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function isDefault(schema: z.core.$ZodType | undefined, value: unknown): boolean {
  return schema instanceof z.ZodDefault && JSON.stringify(schema.def.defaultValue) === JSON.stringify(value);
}

/** The value without the keys that reading it would fill in again. */
function withoutDefaults(schema: z.core.$ZodType | undefined, value: unknown): unknown {
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodOptional) {
    return withoutDefaults(schema.unwrap(), value);
  }
  if (schema instanceof z.ZodArray && Array.isArray(value)) {
    return value.map((entry) => withoutDefaults(schema.element, entry));
  }
  if (!isRecord(value)) return value;
  if (schema instanceof z.ZodUnion) {
    return withoutDefaults(
      schema.options.find((option) => z.safeParse(option, value).success),
      value,
    );
  }
  const schemaOf = (key: string): z.core.$ZodType | undefined => {
    if (schema instanceof z.ZodRecord) return schema.valueType;
    return schema instanceof z.ZodObject ? schema.shape[key] : undefined;
  };
  const kept = Object.entries(value).filter(([key, entry]) => !isDefault(schemaOf(key), entry));
  return Object.fromEntries(kept.map(([key, entry]) => [key, withoutDefaults(schemaOf(key), entry)]));
}

/** A scenario as a file that a person can read and diff. */
export function scenarioText(scenario: Scenario): string {
  return `${stringify(withoutDefaults(scenarioSchema, withVersionNeeded(scenario)), { maxLength: LINE_WIDTH })}\n`;
}
