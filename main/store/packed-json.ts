import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { DamageError } from './failures.ts';

/** Patches and events repeat their paths and keys, so they shrink to a fraction of their text. */
export function pack(value: unknown): Buffer {
  return deflateRawSync(JSON.stringify(value));
}

function readBack<Value>(text: () => string): Value {
  try {
    return JSON.parse(text());
  } catch (cause) {
    throw new DamageError('A row can no longer be read.', { cause });
  }
}

export function unpack<Value>(bytes: Buffer): Value {
  // Most rows are tiny, and setting aside zlib's usual 16 kB for each would take longer than reading it.
  const chunkSize = Math.max(1024, bytes.length * 4);
  return readBack(() => inflateRawSync(bytes, { chunkSize }).toString());
}

export function parseStored<Value>(text: string): Value {
  return readBack(() => text);
}

/** The value as it will read back from the database. */
export function asStored<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}
