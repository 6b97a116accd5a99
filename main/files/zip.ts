import { crc32, inflateRawSync } from 'node:zlib';
import { reject } from '../../shared/files/bad-file.ts';
import { bundleCause } from '../../shared/files/bundle-causes.ts';
import { MAX_BUNDLE_ENTRIES, MAX_UNPACKED_MEGABYTES, MEGABYTE } from '../../shared/files/limits.ts';
import { excerpt } from '../../shared/files/problem.ts';
import { asBuffer } from '../pictures/header.ts';

// fflate writes our zips, but its reader checks no checksum and goes on inflating past a false size.

export interface ZipEntry {
  size: number;
  unpack(): Uint8Array;
}

const SIGNATURE = { file: 'PK\x03\x04', listing: 'PK\x01\x02', end: 'PK\x05\x06' };
const LENGTH = { file: 30, listing: 46, end: 22, comment: 0xffff };
const METHOD = { stored: 0, deflated: 8 };

export function isZip(bytes: Uint8Array): boolean {
  return [SIGNATURE.file, SIGNATURE.end].includes(asBuffer(bytes).toString('latin1', 0, 4));
}

function recordAt(zip: Buffer, offset: number, kind: 'file' | 'listing'): Buffer {
  const record = zip.subarray(offset);
  const isSound = record.length >= LENGTH[kind] && record.toString('latin1', 0, 4) === SIGNATURE[kind];
  return isSound ? record : reject(bundleCause('zipDamaged'));
}

function inflated(packed: Buffer, size: number): Buffer | null {
  try {
    return inflateRawSync(packed, { maxOutputLength: size + 1 });
  } catch {
    return null;
  }
}

function unpack(zip: Buffer, listing: Buffer, path: string): Uint8Array {
  const name = excerpt(path);
  const method = listing.readUInt16LE(10);
  const isEncrypted = (listing.readUInt16LE(8) & 1) === 1;
  if (isEncrypted || !Object.values(METHOD).includes(method)) reject(bundleCause('entryLocked', { name }));

  const file = recordAt(zip, listing.readUInt32LE(42), 'file');
  const start = LENGTH.file + file.readUInt16LE(26) + file.readUInt16LE(28);
  const packed = file.subarray(start, start + listing.readUInt32LE(20));
  const size = listing.readUInt32LE(24);
  const bytes = method === METHOD.stored ? packed : inflated(packed, size);
  const isSound = bytes?.length === size && crc32(bytes) === listing.readUInt32LE(16);
  return isSound ? bytes : reject(bundleCause('entryDamaged', { name }));
}

const leadsOutside = (path: string): boolean => /^(\/|[a-z]:)/i.test(path) || path.split('/').includes('..');

/** Lists a zip by path. Nothing is unpacked until it is asked for, and then only into memory. */
export function openZip(bytes: Uint8Array): Map<string, ZipEntry> {
  const zip = asBuffer(bytes);
  const tail = zip.subarray(-(LENGTH.end + LENGTH.comment));
  const end = tail.lastIndexOf(SIGNATURE.end, undefined, 'latin1');
  if (end === -1 || end + LENGTH.end > tail.length) reject(bundleCause('zipCutOff'));
  const count = tail.readUInt16LE(end + 10);
  if (count > MAX_BUNDLE_ENTRIES) reject(bundleCause('tooManyEntries', { limit: MAX_BUNDLE_ENTRIES }));

  const entries = new Map<string, ZipEntry>();
  let offset = tail.readUInt32LE(end + 16);
  let unpackedSize = 0;
  for (let index = 0; index < count; index++) {
    const listing = recordAt(zip, offset, 'listing');
    const nameEnd = LENGTH.listing + listing.readUInt16LE(28);
    const path = listing.toString('utf8', LENGTH.listing, nameEnd).replaceAll('\\', '/');
    if (leadsOutside(path)) reject(bundleCause('unsafePath', { name: excerpt(path) }));
    if (entries.has(path)) reject(bundleCause('entryTwice', { name: excerpt(path) }));
    const size = listing.readUInt32LE(24);
    entries.set(path, { size, unpack: () => unpack(zip, listing, path) });
    unpackedSize += size;
    offset += nameEnd + listing.readUInt16LE(30) + listing.readUInt16LE(32);
  }
  if (unpackedSize > MAX_UNPACKED_MEGABYTES * MEGABYTE) {
    reject(bundleCause('unpacksTooLarge', { megabytes: MAX_UNPACKED_MEGABYTES }));
  }
  return entries;
}
