import { replaceEqualDeep } from '@tanstack/query-core';
import type { z } from 'zod';
import type { TableSnapshot } from '../../shared/protocol.ts';

/**
 * Gives a function that checks one view after another. Each arrives as a fresh copy, and comes out sharing
 * whatever has not changed with the one before, which then need be neither checked nor drawn again.
 */
export function viewReader<Schema extends z.ZodObject>(schema: Schema): (view: unknown) => z.infer<Schema> {
  const known = new Map<string, { text: string; part: unknown }>();

  function readPart(name: string, sent: unknown): unknown {
    const text = JSON.stringify(sent);
    const last = known.get(name);
    if (last && last.text === text) return last.part;
    const part = replaceEqualDeep(last?.part, schema.shape[name].parse(sent));
    known.set(name, { text, part });
    return part;
  }

  return (view) => {
    const sent = view as Record<string, unknown>;
    const parts = Object.keys(schema.shape).map((name) => [name, readPart(name, sent[name])]);
    return Object.fromEntries(parts);
  };
}

/** The same log, with the very entries of the earlier one wherever they read the same. */
export function sharedLog(earlier: TableSnapshot['log'], log: TableSnapshot['log']): TableSnapshot['log'] {
  const known = new Map(earlier.map((entry) => [entry.step, entry]));
  return log.map((entry) => replaceEqualDeep(known.get(entry.step), entry));
}
