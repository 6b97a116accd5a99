import { randomBytes } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { BackupFolder } from '../store/backups/folder.ts';
import { BACKUP_EVERY_MS, BackupKeeper, FIRST_BACKUP_MS } from '../store/backups/keeper.ts';
import { newestGoodBackup, replaceDamaged } from '../store/backups/recovery.ts';
import { failureOf } from '../store/failures.ts';
import { inspect } from '../store/soundness.ts';
import { openStore } from '../store/store.ts';
import { copyAsIfKilled, filesIn, overwrite, PAGE } from '../store/testing/harm.ts';
import { purseGame } from '../testing/purse-game.ts';
import { purseTable, put } from '../testing/purse-table.ts';
import { closedAfterTest, scratchPath } from '../testing/scratch.ts';
import { TestHost } from '../testing/test-host.ts';

const backupsOf = ({ path }) => new BackupFolder(path).list();
const positionIn = ({ path }) =>
  inspect(path, (copy) => copy.prepare('SELECT position FROM saves').pluck().get());
const nextTurn = () => new Promise(setImmediate);

/** A game with a backup at 1 gold and another at 2, which has gone on to 3. */
async function backedUpTwice() {
  const host = await purseTable();
  const onFailure = vi.fn();
  const keeper = new BackupKeeper(host.store, onFailure);
  for (const gold of [1, 2]) {
    await host.play(put(gold));
    await keeper.backUp();
  }
  await host.play(put(3));
  return { host, keeper, onFailure };
}

function failureToOpen(path) {
  try {
    return void openStore(path).close();
  } catch (error) {
    return failureOf(error);
  }
}

async function goldOnReopening(path) {
  const { table } = await closedAfterTest(new TestHost(path, purseGame)).ask('app.start', {});
  return table?.view.coins.gold;
}

const pageOf = ({ store }, table) =>
  (store.database.prepare('SELECT rootpage FROM sqlite_schema WHERE name = ?').pluck().get(table) - 1) * PAGE;

function fake(...toFake) {
  vi.useFakeTimers({ toFake });
  onTestFinished(() => void vi.useRealTimers());
}

describe('backups', () => {
  test('are taken a while after launch, as play goes on, and at the end, but not of nothing new', async () => {
    fake('setTimeout', 'clearTimeout');
    const host = await purseTable();
    const keeper = new BackupKeeper(host.store, expect.unreachable);
    const backUp = vi.spyOn(keeper, 'backUp');
    async function wait(milliseconds) {
      vi.advanceTimersByTime(milliseconds);
      await backUp.mock.results.at(-1)?.value;
      return backupsOf(host).map(positionIn);
    }
    expect(await wait(FIRST_BACKUP_MS - 1)).toEqual([]);
    expect(await wait(1)).toEqual([0]);
    expect(await wait(BACKUP_EVERY_MS)).toEqual([0]);
    await host.play(put(1));
    expect(await wait(BACKUP_EVERY_MS)).toEqual([1, 0]);
    await host.play(put(2));
    await keeper.close();
    expect(backupsOf(host).map(positionIn)).toEqual([2, 1, 0]);
    expect(readdirSync(new BackupFolder(host.path).path)).toHaveLength(3);
  });

  test('let steps be played while a large file is copied, and hold those steps', async () => {
    const host = await purseTable();
    host.store.database
      .prepare("INSERT INTO scenario_files VALUES ('large', ?)")
      .run(randomBytes(4 * 2 ** 20));
    const draft = join(new BackupFolder(host.path).path, 'next.partial');
    const backingUp = new BackupKeeper(host.store, expect.unreachable).backUp();
    while (!statSync(draft, { throwIfNoEntry: false })) await nextTurn();
    for (const gold of [1, 2, 3]) {
      await host.play(put(gold));
      await nextTurn();
    }
    await backingUp;
    expect(backupsOf(host).map(positionIn)).toEqual([3]);
  });

  test('keep the latest three, the last of five days of play, and those before a migration', () => {
    fake('Date');
    const folder = new BackupFolder(scratchPath());
    function add(day, hour, before = null) {
      vi.setSystemTime(new Date(2027, 0, day, hour));
      const draft = folder.clearDraft('next');
      writeFileSync(draft, '');
      folder.add(draft, before);
    }
    add(1, 9, 'database-6');
    for (const day of [1, 2, 9, 16, 23, 30]) for (const hour of [19, 20, 21, 22]) add(day, hour);
    const kept = () => folder.list().map(({ takenAt }) => `${takenAt.getDate()}, ${takenAt.getHours()}h`);
    expect(kept()).toEqual([
      '30, 22h',
      '30, 21h',
      '30, 20h',
      '23, 22h',
      '16, 22h',
      '9, 22h',
      '2, 22h',
      '1, 9h',
    ]);
    add(3, 8);
    expect(kept()[0], 'with the clock set back').toBe('3, 8h');
  });

  test('that cannot be written are reported once, and are taken again once that is mended', async () => {
    const host = await purseTable();
    const onFailure = vi.fn();
    const keeper = new BackupKeeper(host.store, onFailure);
    const blocker = join(new BackupFolder(host.path).path, 'next.partial');
    mkdirSync(blocker, { recursive: true });
    await keeper.backUp();
    await keeper.backUp();
    expect(onFailure).toHaveBeenCalledTimes(1);
    rmSync(blocker, { recursive: true });
    await keeper.backUp();
    expect(backupsOf(host)).toHaveLength(1);
  });
});

describe('a damaged database', () => {
  test.each([
    ['a bad header', (path) => overwrite(path, 0, 50)],
    ['half of its pages', (path) => truncateSync(path, statSync(path).size / 2)],
    ['one byte', (path) => truncateSync(path, 1)],
    ['no bytes', (path) => truncateSync(path, 0)],
    ['no file', (path) => rmSync(path)],
  ])('with %s is refused untouched, then set aside for the newest backup', async (_name, harm) => {
    const { host } = await backedUpTwice();
    host.close();
    harm(host.path);
    const harmed = filesIn(dirname(host.path));
    expect(failureToOpen(host.path)).toBe('damaged');
    expect(filesIn(dirname(host.path))).toEqual(harmed);
    expect(filesIn(replaceDamaged(host.path, newestGoodBackup(host.path)))).toEqual(harmed);
    expect(await goldOnReopening(host.path)).toBe(2);
  });

  test.each([
    ['a corrupt page', (path, host) => overwrite(path, pageOf(host, 'first_states'), PAGE)],
    ['no bytes', (path) => truncateSync(path, 0)],
  ])('with %s after a kill keeps its log, and both are set aside', async (_name, harm) => {
    const host = await purseTable();
    await host.restart();
    await host.play(put(1));
    const path = scratchPath();
    copyAsIfKilled(host.path, path);
    harm(path, host);
    const harmed = filesIn(dirname(path));
    expect(Object.keys(harmed)).toEqual(['oubliette.sqlite', 'oubliette.sqlite-wal']);
    expect(failureToOpen(path)).toBe('damaged');
    expect(filesIn(replaceDamaged(path, null))).toEqual(harmed);
    expect(closedAfterTest(openStore(path)).saves.list()).toEqual([]);
  });

  test('found in mid-play stops the step, rings once, and is set aside with its log as they were', async () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    onTestFinished(() => logged.mockRestore());
    const { host } = await backedUpTwice();
    const { database, alarm } = host.store;
    alarm.onRing = vi.fn();
    database.pragma('wal_checkpoint(TRUNCATE)');
    await host.ask('settings.set', { language: 'fr' });
    overwrite(host.path, pageOf(host, 'steps'), PAGE);
    database.pragma('shrink_memory');
    const harmed = filesIn(dirname(host.path));
    for (const gold of [4, 5]) {
      const request = { revision: host.table.revision, command: put(gold) };
      expect(await host.refusalOf('table.command', request)).toEqual({ key: 'host.damaged' });
    }
    await nextTurn();
    expect(alarm.onRing).toHaveBeenCalledTimes(1);
    expect(filesIn(replaceDamaged(host.path, newestGoodBackup(host.path), () => host.close()))).toEqual(
      harmed,
    );
    expect(await goldOnReopening(host.path)).toBe(2);
  });

  test.each([
    ['a page', (host) => overwrite(host.path, pageOf(host, 'heroes'), PAGE)],
    ['a row', ({ store }) => store.database.exec("UPDATE steps SET patches = x'a5a5' WHERE step = 1")],
  ])(
    'with %s that play has not read is found by the next backup, which replaces none',
    async (_name, harm) => {
      const { host, keeper, onFailure } = await backedUpTwice();
      const folder = new BackupFolder(host.path).path;
      const before = filesIn(folder);
      host.store.database.pragma('wal_checkpoint(TRUNCATE)');
      harm(host);
      host.store.database.pragma('shrink_memory');
      await keeper.backUp();
      expect([host.store.alarm.hasRung, onFailure.mock.calls]).toEqual([true, []]);
      expect(filesIn(folder)).toEqual(before);
    },
  );

  test('whose newest backup is damaged too is offered an older one, which loads', async () => {
    const { host } = await backedUpTwice();
    host.close();
    for (const path of [host.path, backupsOf(host)[0].path]) truncateSync(path, 3 * PAGE);
    replaceDamaged(host.path, newestGoodBackup(host.path));
    expect(await goldOnReopening(host.path)).toBe(1);
  });

  test('with no good backup starts afresh, and every damaged file is kept', async () => {
    const { host } = await backedUpTwice();
    host.close();
    for (const { path } of [host, ...backupsOf(host)]) overwrite(path, 0, 50);
    expect(newestGoodBackup(host.path)).toBeNull();
    expect(readdirSync(join(replaceDamaged(host.path, null), 'backups'))).toHaveLength(2);
    expect(failureToOpen(host.path)).toBeUndefined();
  });
});
