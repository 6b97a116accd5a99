import { randomBytes } from 'node:crypto';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { allRows, purseTable, put, ROLL } from '../testing/purse-table.ts';

describe('a request that is refused changes nothing', () => {
  test.each([
    ['host.badRequest', 'table.drop', {}],
    ['host.badRequest', 'constructor', {}],
    ['host.badRequest', ['table.close'], {}],
    ['host.badRequest', 'table.close', undefined],
    ['host.badRequest', 'table.command', { revision: '1', command: ROLL }],
    ['host.badRequest', 'table.command', { revision: 1, command: ROLL, seat: 'keeper' }],
    ['host.badRequest', 'table.undo', { revision: 1 }],
    ['host.badRequest', 'settings.set', { language: 'de' }],
    ['host.badRequest', 'library.open', { name: 'mine', bytes: 'text' }],
    ['host.badRequest', 'dungeon.create', { scenarioId: 'tutorial' }],
    ['host.badCommand', 'table.command', { revision: 1, command: { type: 'steal' } }],
    ['host.badCommand', 'table.command', { revision: 1, command: put(Number.NaN) }],
    ['host.stale', 'table.command', { revision: 0, command: ROLL }],
    ['host.stale', 'table.command', { revision: 2, command: ROLL }],
    ['host.stale', 'table.undo', { revision: 0, consented: true }],
    ['host.stale', 'table.redo', { revision: 0 }],
    ['host.noSuchSeat', 'table.seat', { seat: 'throne' }],
    ['host.noSuchSave', 'saves.open', { id: 'nothing' }],
    ['host.noSuchSave', 'saves.delete', { id: 'nothing' }],
    ['host.noReport', 'table.report', {}],
    ['noDebts', 'table.command', { revision: 1, command: put(-1) }],
  ])('%s: %s %j', async (key, route, payload) => {
    const host = await purseTable();
    await host.play(put(1));
    const before = allRows(host);
    expect(await host.refusalOf(route, payload)).toMatchObject({ key });
    expect(allRows(host)).toEqual(before);
    expect(await host.play(put(2))).toMatchObject({ revision: 2, seat: 'players' });
  });
});

test('a command sent twice is played once, and its revision stays stale after an undo', async () => {
  const host = await purseTable();
  await host.play(ROLL);
  const again = { revision: 0, command: ROLL };
  expect(await host.refusalOf('table.command', again)).toEqual({ key: 'host.stale' });
  await host.undo();
  expect(await host.refusalOf('table.command', again)).toEqual({ key: 'host.stale' });
});

test('a full disk is named, nothing is shown that was not saved, and play goes on once there is room', async () => {
  const host = await purseTable();
  const { database } = host.store;
  const command = put(1, randomBytes(20_000).toString('hex'));
  database.pragma(`max_page_count = ${database.pragma('page_count', { simple: true })}`);
  expect(await host.refusalOf('table.command', { revision: 0, command })).toEqual({ key: 'host.diskFull' });
  expect((await host.sit('players')).view).toEqual({ coins: {}, rolls: [] });
  database.pragma('max_page_count = 100000');
  expect(await host.play(command)).toMatchObject({ revision: 1 });
});

describe('a fault in the rules', () => {
  beforeEach(() => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    return () => logged.mockRestore();
  });
  const failing = (revision: number, where: string) => ({ revision, command: { type: 'fail', where } });

  test.each(['apply', 'view', 'events', 'summary'])(
    'in %s commits nothing, and keeps the redo',
    async (where) => {
      const host = await purseTable();
      await host.sit('keeper');
      await host.play(put(1));
      const { revision } = await host.undo();
      const before = allRows(host);
      expect(await host.refusalOf('table.command', failing(revision, where))).toEqual({ key: 'host.fault' });
      expect(allRows(host)).toEqual(before);
      expect(await host.redo()).toMatchObject({ view: { coins: { gold: 1 } } });
    },
  );

  test('offers a report that holds all that is needed to run the step again', async () => {
    const host = await purseTable();
    await host.play(put(7));
    await host.refusalOf('table.command', failing(1, 'apply'));
    expect(JSON.parse((await host.ask('table.report', {})).text)).toMatchObject({
      formatVersion: 1,
      version: '1.2.3',
      error: expect.stringMatching(/The purse has a hole\.\n +at /),
      payload: failing(1, 'apply'),
      table: { game: 'purse', seat: 'players', state: JSON.parse(host.savedState) },
    });
  });
});
