import { existsSync, readFileSync } from 'node:fs';

// The layout of a write-ahead log: https://www.sqlite.org/fileformat2.html#walformat
const HEADER = { size: 32, salts: 16, checksum: 24 };
const FRAME = { size: 24, pagesAfterCommit: 4, salts: 8, checksum: 16 };
const BIG_ENDIAN_MAGIC = 0x377f0683;
/** No database of this app has pages of another size, and a damaged header may misstate it. */
const PAGE_SIZE = 4096;

type Checksum = [number, number];

function sumOver(bytes: Buffer, [first, second]: Checksum, isBigEndian: boolean): Checksum {
  const word = (at: number): number => (isBigEndian ? bytes.readUInt32BE(at) : bytes.readUInt32LE(at));
  for (let at = 0; at < bytes.length; at += 8) {
    first = (first + word(at) + second) >>> 0;
    second = (second + word(at + 4) + first) >>> 0;
  }
  return [first, second];
}

const holdsChecksum = (bytes: Buffer, at: number, [first, second]: Checksum): boolean =>
  bytes.readUInt32BE(at) === first && bytes.readUInt32BE(at + 4) === second;

function framesOf(log: Buffer): Buffer[] {
  const size = FRAME.size + PAGE_SIZE;
  const count = Math.floor((log.length - HEADER.size) / size);
  return Array.from({ length: count }, (_, index) =>
    log.subarray(HEADER.size + index * size).subarray(0, size),
  );
}

const saltsAt = (bytes: Buffer, at: number): string => bytes.toString('hex', at, at + 8);

/**
 * SQLite reads its log up to the first frame whose checksum is wrong, and drops the rest without a word.
 * This counts the commits that it would drop. A kill leaves none, since it only cuts the log short.
 */
export function countUnreadableCommits(logPath: string): number {
  const log = existsSync(logPath) ? readFileSync(logPath) : Buffer.alloc(0);
  const frames = framesOf(log);
  if (!frames[0]) return 0;
  const isBigEndian = log.readUInt32BE(0) === BIG_ENDIAN_MAGIC;
  let checksum = sumOver(log.subarray(0, HEADER.checksum), [0, 0], isBigEndian);
  let isBroken = !holdsChecksum(log, HEADER.checksum, checksum);
  // Frames with other salts are left from before the last checkpoint.
  const salts = isBroken ? saltsAt(frames[0], FRAME.salts) : saltsAt(log, HEADER.salts);
  let commits = 0;
  for (const frame of frames) {
    const isCurrent = saltsAt(frame, FRAME.salts) === salts;
    checksum = sumOver(frame.subarray(0, FRAME.salts), checksum, isBigEndian);
    checksum = sumOver(frame.subarray(FRAME.size), checksum, isBigEndian);
    isBroken ||= !isCurrent || !holdsChecksum(frame, FRAME.checksum, checksum);
    if (isBroken && isCurrent && frame.readUInt32BE(FRAME.pagesAfterCommit) > 0) commits++;
  }
  return commits;
}
