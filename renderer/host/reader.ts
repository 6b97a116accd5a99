import { replaceEqualDeep } from '@tanstack/query-core';
import type { z } from 'zod';
import type { TableSnapshot } from '../../shared/protocol.ts';

/**
 * Gives a function that checks one view after another. Each arrives as a fresh copy, and comes out sharing
 * whatever has not changed with the one before, which then need be neither checked nor drawn again.
 */
export function viewReader<Schema extends z.ZodObject>(schema: Schema): (view: unknown) => z.infer<Schema> {
  let last: Record<string, unknown> | undefined;
  return (view) => {
    const shared = (last ? replaceEqualDeep(last, view) : schema.parse(view)) as Record<string, unknown>;
    for (const [name, part] of Object.entries(schema.shape)) {
      if (last && shared[name] !== last[name]) part.parse(shared[name]);
    }
    last = shared;
    return { ...shared } as z.infer<Schema>;
  };
}

/** The same log, with the very entries of the earlier one wherever they read the same. */
export function sharedLog(earlier: TableSnapshot['log'], log: TableSnapshot['log']): TableSnapshot['log'] {
  const known = new Map(earlier.map((entry) => [entry.step, entry]));
  return log.map((entry) => replaceEqualDeep(known.get(entry.step), entry));
}
