import { useEffect, useState } from 'react';
import { z } from 'zod';
import { keep, recall } from '../host/keys.ts';

/** Where the player is in the app, part by part. It lasts through a reload, and ends with the window or tab. */

const PLACE = 'oubliette.place';

function wholePlace(): Record<string, unknown> {
  try {
    return z.record(z.string(), z.unknown()).parse(JSON.parse(recall(PLACE, 'sessionStorage') ?? '{}'));
  } catch {
    return {};
  }
}

export function recallPlace<Value>(part: string, schema: z.ZodType<Value>): Value | undefined {
  return schema.safeParse(wholePlace()[part]).data;
}

export function keepPlace(part: string, value: unknown): void {
  keep(PLACE, JSON.stringify({ ...wholePlace(), [part]: value }), 'sessionStorage');
}

/** The way out of a page that cannot be drawn. */
export const forgetPlace = (): void => keep(PLACE, '{}', 'sessionStorage');

/** State that a reload keeps. Like any other, it starts afresh once its component has been taken down. */
export function usePlace<Value>(
  part: string,
  schema: z.ZodType<Value>,
  initial: NoInfer<Value>,
): [Value, (next: Value) => void] {
  const [value, setValue] = useState<Value>(() => recallPlace(part, schema) ?? initial);
  useEffect(() => {
    keepPlace(part, value);
    return () => keepPlace(part, undefined);
  }, [part, value]);
  return [value, setValue];
}
