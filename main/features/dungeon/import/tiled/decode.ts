import { gunzipSync, inflateSync } from 'node:zlib';
import { Decompress } from 'fzstd';
import { importCause } from '../../../../../shared/dungeon/authoring/import/causes.ts';
import type { Spot } from '../../../../../shared/dungeon/authoring/import/lines.ts';
import { reject } from '../../../../../shared/files/bad-file.ts';
import { MEGABYTE } from '../../../../../shared/files/limits.ts';
import { excerpt } from '../../../../../shared/files/problem.ts';
import type { TiledLayer } from './schema.ts';

/** The top four bits of an id say how the tile is flipped. */
export const withoutFlags = (id: number): number => id & 0x0fffffff;

/** Where a direction points once its tile is flipped by those four bits. The axes are swapped first. */
export function flipped({ x, y }: Spot, flips: number): Spot {
  const [across, down] = flips & 0b0010 ? [y, x] : [x, y];
  return { x: flips & 0b1000 ? -across : across, y: flips & 0b0100 ? -down : down };
}

const ZSTD_MAGIC = Buffer.from([0x28, 0xb5, 0x2f, 0xfd]);
const LARGEST_ZSTD_WINDOW = 8 * MEGABYTE;

/** What the decoder will set aside on the header's word, before it has seen any data. */
function zstdWindow(packed: Buffer): number {
  const flags = packed.readUInt8(4);
  const isOneSegment = (flags & 0x20) !== 0;
  if (!isOneSegment) return 2 ** (10 + (packed.readUInt8(5) >> 3));
  const sizeBytes = 2 ** (flags >> 6);
  return sizeBytes > 4 || (flags & 3) !== 0 ? Number.POSITIVE_INFINITY : packed.readUIntLE(5, sizeBytes);
}

function unzstd(packed: Buffer, maxOutputLength: number): Buffer {
  const isOneFrame = packed.lastIndexOf(ZSTD_MAGIC) === 0 && packed.length < 2 * maxOutputLength + 64;
  if (!isOneFrame || zstdWindow(packed) > LARGEST_ZSTD_WINDOW)
    throw new RangeError('Not a layer’s zstd frame.');
  const blocks: Uint8Array[] = [];
  let length = 0;
  new Decompress((block) => {
    blocks.push(block);
    length += block.length;
    // An empty block costs the decoder as much as a full one, and the largest layer takes eight.
    if (length > maxOutputLength || blocks.length > 64) throw new RangeError('More than the layer holds.');
  }).push(packed, true);
  return Buffer.concat(blocks);
}

const UNPACKERS = new Map<string, (packed: Buffer, maxOutputLength: number) => Buffer>([
  ['', (packed) => packed],
  ['gzip', (packed, maxOutputLength) => gunzipSync(packed, { maxOutputLength })],
  ['zlib', (packed, maxOutputLength) => inflateSync(packed, { maxOutputLength })],
  ['zstd', unzstd],
]);

function fromBase64(text: string, { name, compression }: TiledLayer, count: number): number[] | null {
  const unpack =
    UNPACKERS.get(compression) ??
    reject(importCause('unknownEncoding', { name: excerpt(name), found: excerpt(compression) }));
  try {
    const bytes = unpack(Buffer.from(text, 'base64'), count * 4 + 1);
    return bytes.length === count * 4
      ? Array.from({ length: count }, (_, at) => bytes.readUInt32LE(at * 4))
      : null;
  } catch {
    return null;
  }
}

function numbersIn(data: unknown, layer: TiledLayer, count: number): unknown[] | null {
  if (typeof data !== 'string') return Array.isArray(data) ? data : null;
  if (layer.encoding === 'base64') return fromBase64(data, layer, count);
  if (layer.encoding === 'csv')
    return data
      .trim()
      .replace(/,$/, '')
      .split(',', count + 1)
      .map(Number);
  return reject(
    importCause('unknownEncoding', { name: excerpt(layer.name), found: excerpt(layer.encoding) }),
  );
}

/** Exactly that many tile ids with their flags, row by row. Nothing is inflated past what they take. */
export function decodeTiles(data: unknown, layer: TiledLayer, count: number): number[] {
  const ids = numbersIn(data, layer, count);
  const isSound = ids?.length === count && ids.every((id): id is number => Number.isInteger(id));
  if (!isSound) reject(importCause('badLayer', { name: excerpt(layer.name), count }));
  return ids;
}
