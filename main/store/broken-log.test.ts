import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { closedAfterTest, scratchPath } from '../testing/scratch.ts';
import { openStore } from './store.ts';
import { copyAsIfKilled, PAGE } from './testing/harm.ts';

const FRAME = PAGE + 24;
const commitAt = (index) => 32 + index * 2 * FRAME;

/** The log holds ten commits of two frames each, then older frames from before a checkpoint. */
function killedAfterTenChanges(harm) {
  const store = closedAfterTest(openStore(scratchPath()));
  store.preferences.set('count', 0);
  store.database.pragma('wal_checkpoint(RESTART)');
  for (let count = 1; count <= 10; count++) store.preferences.set('count', count);
  const path = scratchPath();
  copyAsIfKilled(store.database.name, path);
  const log = harm(readFileSync(`${path}-wal`));
  writeFileSync(`${path}-wal`, log);
  const reopened = closedAfterTest(openStore(path));
  return { path, log, count: reopened.preferences.get('count', z.int()), loss: reopened.loss };
}

test.each([
  ['a page', commitAt(3) + 500, 7],
  ['the last page', commitAt(9) + 500, 1],
  ['a checksum', commitAt(6) + 17, 4],
  ['the header', 13, 10],
  ['the header’s salt', 17, 10],
])('a flipped bit in %s of the log is reported with what it cost, and the log is kept', (_, at, lost) => {
  const { path, log, count, loss } = killedAfterTenChanges((bytes) => bytes.fill(bytes[at] ^ 1, at, at + 1));
  expect([count, loss.changes]).toEqual([10 - lost, lost]);
  expect(readFileSync(join(loss.folder, `${basename(path)}-wal`)).equals(log)).toBe(true);
});

test.each([
  ['between two steps', Infinity, 10],
  ['in the middle of a write', commitAt(9) + 500, 9],
])('a kill %s reports no loss', (_, length, count) => {
  expect(killedAfterTenChanges((bytes) => bytes.subarray(0, length))).toMatchObject({ count, loss: null });
});

test('commits ask the disk to empty its own cache, which macOS does not do unasked', () => {
  expect(closedAfterTest(openStore(scratchPath())).database.pragma('fullfsync', { simple: true })).toBe(1);
});
