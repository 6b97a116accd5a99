import { replaceEqualDeep } from '@tanstack/query-core';
import { z } from 'zod';
import { isEqualJson } from '../../shared/core/json-equality.ts';
import type { TableSnapshot } from '../../shared/protocol.ts';

type Reader = (sent: unknown) => unknown;

/** Reads nothing that is as it was the last time. */
function unlessUnchanged(read: (sent: unknown, earlier: unknown) => unknown): Reader {
  let last: { sent: unknown; part: unknown } | undefined;
  return (sent) => {
    last = { sent, part: last && isEqualJson(last.sent, sent) ? last.part : read(sent, last?.part) };
    return last.part;
  };
}

/** An item that was in an earlier list is not checked again, wherever it now is. */
function listReader(schema: z.ZodArray<z.ZodObject>): Reader {
  const checked = new WeakMap<object, unknown>();
  return unlessUnchanged((sent, earlier) => {
    if (!Array.isArray(sent)) return schema.parse(sent);
    return sent.map((item, index) => {
      const part =
        checked.get(item) ??
        replaceEqualDeep((earlier as unknown[] | undefined)?.[index], schema.element.parse(item));
      checked.set(item, part);
      return part;
    });
  });
}

function recordReader(schema: z.ZodObject): Reader {
  const readers = Object.entries(schema.shape).map(([name, field]) => [name, readerOf(field)] as const);
  return unlessUnchanged((sent) => {
    if (typeof sent !== 'object' || sent === null) return schema.parse(sent);
    const parts = readers.map(([name, read]) => [name, read((sent as Record<string, unknown>)[name])]);
    return Object.fromEntries(parts.filter(([, part]) => part !== undefined));
  });
}

const isBare = (schema: z.ZodType): boolean => !schema.def.checks?.length;

function readerOf(schema: z.ZodType): Reader {
  if (schema instanceof z.ZodArray && schema.element instanceof z.ZodObject && isBare(schema))
    return listReader(schema as z.ZodArray<z.ZodObject>);
  // A record of several lists, such as the map, is read one list at a time.
  const holdsLists = (record: z.ZodObject): boolean =>
    Object.values(record.shape).some(
      (field) => field instanceof z.ZodArray && field.element instanceof z.ZodObject,
    );
  if (schema instanceof z.ZodObject && isBare(schema) && holdsLists(schema)) return recordReader(schema);
  return unlessUnchanged((sent, earlier) => replaceEqualDeep(earlier, schema.parse(sent)));
}

/**
 * Gives a function that checks one view after another. Each comes out sharing whatever has not changed with the one
 * before, down to a single figure, offer or tile, which then need be neither checked nor drawn again.
 */
export function viewReader<Schema extends z.ZodObject>(schema: Schema): (view: unknown) => z.infer<Schema> {
  const read = recordReader(schema);
  // The view itself is always new, as screens tell one step from the next by it.
  return (view) => ({ ...(read(view) as z.infer<Schema>) });
}

/** The same log, with the very entries of the earlier one wherever they read the same. */
export function sharedLog(earlier: TableSnapshot['log'], log: TableSnapshot['log']): TableSnapshot['log'] {
  const known = new Map(earlier.map((entry) => [entry.step, entry]));
  return log.map((entry) => replaceEqualDeep(known.get(entry.step), entry));
}
