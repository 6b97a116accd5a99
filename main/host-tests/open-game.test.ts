import { copyFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LOG_PAGE_STEPS } from '../session/log.ts';
import { purseGame } from '../testing/purse-game.ts';
import { allRows, purseTable, put, ROLL } from '../testing/purse-table.ts';
import { closedAfterTest, scratchPath } from '../testing/scratch.ts';
import { TestHost, TUTORIAL_GAME } from '../testing/test-host.ts';

test('a step is on the disk once it is shown, with no need for a clean end', async () => {
  const host = await purseTable();
  const { view, revision } = await host.play(ROLL);
  // The files of a database that is still open are what a killed app leaves behind.
  const copy = scratchPath();
  for (const suffix of ['', '-wal']) copyFileSync(host.path + suffix, copy + suffix);
  const survivor = closedAfterTest(new TestHost(copy, purseGame));
  expect((await survivor.ask('app.start', {})).table).toMatchObject({ cause: 'opened', view, revision });
});

test('a seat gets only its own view and log, and a game resumes on the shared seat', async () => {
  const host = await purseTable();
  await host.sit('keeper');
  expect(await host.play({ type: 'hide', secret: 'trapdoor' })).toMatchObject({
    view: { secret: 'trapdoor' },
    events: [{ key: 'secret' }],
  });
  const resumed = await host.restart();
  await host.undo();
  const shared = [resumed, await host.redo(), await host.ask('table.log', { before: 9 })];
  expect(resumed?.seat).toBe('players');
  expect(JSON.stringify(shared)).not.toMatch(/secret|trapdoor/);
});

test('the log comes in pages, and leaves out what is undone', async () => {
  const host = await purseTable();
  const last = LOG_PAGE_STEPS + 5;
  for (let step = 1; step <= last + 1; step++) await host.play(put(step));
  const { log } = await host.undo();
  const earlier = await host.ask('table.log', { before: log[0]?.step ?? 0 });
  expect(log).toHaveLength(LOG_PAGE_STEPS);
  expect([...earlier, ...log].map(({ step }) => step)).toEqual([...Array(last + 1).keys()]);
  expect(await host.ask('table.log', { before: 9999 })).toEqual(log);
});

test('saves are listed with their summaries, and each keeps its own history', async () => {
  const host = await purseTable();
  const first = await host.play(ROLL);
  const second = await host.create();
  expect(await host.ask('saves.list', {})).toMatchObject([
    { id: second.saveId, summary: { round: 0 } },
    { id: first.saveId, summary: { round: 1 } },
  ]);
  await host.open(first.saveId);
  expect(await host.restart()).toMatchObject({ saveId: first.saveId, view: first.view, canUndo: true });
});

test.each(['table.close', 'saves.delete'] as const)('after %s no game is open or resumes', async (route) => {
  const host = await purseTable();
  await host.ask(route, route === 'saves.delete' ? { id: host.table.saveId } : {});
  expect(await host.refusalOf('table.command', { revision: 0, command: ROLL })).toEqual({
    key: 'host.noGame',
  });
  expect(await host.restart()).toBeNull();
  expect(await host.ask('saves.list', {})).toHaveLength(route === 'saves.delete' ? 0 : 1);
});

test.each([
  ['host.newerSave', { stateVersion: 0 }],
  ['host.newerSave', { id: 'another' }],
  ['host.olderSave', { stateVersion: 2 }],
])('%s: the app starts, and the save is refused untouched (%j)', async (key, difference) => {
  const host = await purseTable();
  const { saveId } = await host.play(ROLL);
  const before = allRows(host);
  expect(await host.restart({ ...purseGame, ...difference })).toBeNull();
  expect(await host.refusalOf('saves.open', { id: saveId })).toEqual({ key });
  expect(allRows(host)).toEqual(before);
});

test('a game that cannot start leaves no save', async () => {
  const host = await purseTable();
  await host.restart({ ...purseGame, start: () => ({ ok: false, refusal: { key: 'tooFew' } }) });
  const before = allRows(host);
  expect(await host.refusalOf('dungeon.create', TUTORIAL_GAME)).toEqual({ key: 'tooFew' });
  expect(await host.refusalOf('dungeon.create', { ...TUTORIAL_GAME, scenarioId: 'nowhere' })).toEqual({
    key: 'host.noSuchScenario',
  });
  expect(allRows(host)).toEqual(before);
});
