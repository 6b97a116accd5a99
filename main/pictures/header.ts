import { reject } from '../../shared/files/bad-file.ts';
import { bundleCause } from '../../shared/files/bundle-causes.ts';
import {
  MAX_PICTURE_MEGABYTES,
  MAX_PICTURE_MEGAPIXELS,
  MAX_PICTURE_SIDE,
  MEGABYTE,
} from '../../shared/files/limits.ts';

export type PictureKind = 'png' | 'jpg' | 'webp';
type Size = [width: number, height: number];

export interface PictureHeader {
  kind: PictureKind;
  width: number;
  height: number;
}

/** The same memory, with Buffer's ways of reading it. */
export const asBuffer = (bytes: Uint8Array): Buffer =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

export function pictureKindOf(bytes: Uint8Array): PictureKind | null {
  const start = asBuffer(bytes).toString('latin1', 0, 12);
  if (start.startsWith('\x89PNG\r\n\x1a\n')) return 'png';
  if (start.startsWith('\xff\xd8\xff')) return 'jpg';
  return start.startsWith('RIFF') && start.endsWith('WEBP') ? 'webp' : null;
}

function pngSize(file: Buffer): Size | null {
  const isWhole = file.toString('latin1', 12, 16) === 'IHDR' && file.lastIndexOf('IEND') !== -1;
  return isWhole ? [file.readUInt32BE(16), file.readUInt32BE(20)] : null;
}

const JPEG_END = Buffer.from([0xff, 0xd9]);
/** Markers 0xc0 to 0xcf start a frame, but for these. */
const JPEG_TABLES = [0xc4, 0xc8, 0xcc];

function jpegSize(file: Buffer): Size | null {
  let at = 2;
  while (file.readUInt8(at) === 0xff) {
    const marker = file.readUInt8(at + 1);
    if (marker >> 4 === 0xc && !JPEG_TABLES.includes(marker)) {
      return file.lastIndexOf(JPEG_END) > at ? [file.readUInt16BE(at + 7), file.readUInt16BE(at + 5)] : null;
    }
    // Only a segment has a length. Padding and the markers up to 0xd9 that are not frames or tables have none.
    if (marker === 0xff) at += 1;
    else if (marker < 0xc0 || (marker >= 0xd0 && marker <= 0xd9)) return null;
    else at += 2 + file.readUInt16BE(at + 2);
  }
  return null;
}

function webpSize(file: Buffer): Size | null {
  if (file.readUInt32LE(4) + 8 > file.length) return null;
  switch (file.toString('latin1', 12, 16)) {
    case 'VP8X':
      return [file.readUIntLE(24, 3) + 1, file.readUIntLE(27, 3) + 1];
    case 'VP8L':
      return [(file.readUInt32LE(21) & 0x3fff) + 1, ((file.readUInt32LE(21) >> 14) & 0x3fff) + 1];
    case 'VP8 ':
      return [file.readUInt16LE(26) & 0x3fff, file.readUInt16LE(28) & 0x3fff];
    default:
      return null;
  }
}

function sizeOf(kind: PictureKind, file: Buffer): Size | null {
  try {
    return { png: pngSize, jpg: jpegSize, webp: webpSize }[kind](file);
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}

/** Rejects a picture past the limits before any pixel is decoded, since a tiny file can claim billions. */
export function readPictureHeader(bytes: Uint8Array): PictureHeader {
  if (bytes.length > MAX_PICTURE_MEGABYTES * MEGABYTE) {
    reject(bundleCause('pictureTooHeavy', { megabytes: MAX_PICTURE_MEGABYTES }));
  }
  const kind = pictureKindOf(bytes) ?? reject(bundleCause('notPicture'));
  const [width, height] = sizeOf(kind, asBuffer(bytes)) ?? [0, 0];
  if (width * height === 0) reject(bundleCause('pictureDamaged'));
  if (Math.max(width, height) > MAX_PICTURE_SIDE || width * height > MAX_PICTURE_MEGAPIXELS * 1e6) {
    const limits = { side: MAX_PICTURE_SIDE, megapixels: MAX_PICTURE_MEGAPIXELS };
    reject(bundleCause('pictureTooLarge', { width, height, ...limits }));
  }
  return { kind, width, height };
}
