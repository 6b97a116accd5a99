import { deflateRawSync, inflateRawSync } from 'node:zlib';

/** Patches and events repeat their paths and keys, so they shrink to a fraction of their text. */
export function pack(value: unknown): Buffer {
  return deflateRawSync(JSON.stringify(value));
}

export function unpack<Value>(bytes: Buffer): Value {
  return JSON.parse(inflateRawSync(bytes).toString());
}

/** The value as it will read back from the database. */
export function asStored<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}
