import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { PAUSE_MS } from '../session/bots.ts';
import { type PurseState, purseGame } from '../testing/purse-game.ts';
import { purseTable, put, ROLL } from '../testing/purse-table.ts';

/** A bot rolls once while the purse `owed` has coins, and the test says when it has finished thinking. */
async function thinkingTable() {
  const thoughts: { answer(command: unknown): Promise<void>; fail(): Promise<void> }[] = [];
  const thinker = {
    commandFor: () =>
      new Promise((resolve, reject) => {
        thoughts.push({
          answer: async (command) => resolve(command),
          fail: async () => reject(new Error('No idea.')),
        });
      }),
  };
  const dungeon: typeof purseGame = {
    ...purseGame,
    botSeat: ({ coins, rolls }) => (rolls.length < (coins.owed ?? 0) ? 'keeper' : null),
    thinksLong: () => true,
    botCommand: () => expect.unreachable('It thought on the host’s thread.'),
  };
  const host = await purseTable({ dungeon, thinker });
  const watch = async (milliseconds = PAUSE_MS.normal) => {
    await host.ask('table.ready', { revision: host.table.revision });
    vi.advanceTimersByTime(milliseconds);
  };
  await host.play(put(1, 'owed'));
  return { host, thoughts, watch, rolls: () => (host.table.view as PurseState).rolls.length };
}

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test('a bot thinks while the last step is shown, and still waits for its pause', async () => {
  const { thoughts, watch, rolls } = await thinkingTable();
  await thoughts[0].answer(ROLL);
  await watch(PAUSE_MS.normal - 1);
  expect(rolls()).toBe(0);
  vi.advanceTimersByTime(1);
  expect([rolls(), thoughts.length]).toEqual([1, 1]);
});

test('a thought that outlasts the pause is played as soon as it comes', async () => {
  const { thoughts, watch, rolls } = await thinkingTable();
  await watch(60_000);
  expect(rolls()).toBe(0);
  await thoughts[0].answer(ROLL);
  expect(rolls()).toBe(1);
});

test.each([
  ['an undo', (host) => host.undo(), 0],
  ['a person’s move in its place', (host) => host.play(ROLL), 2],
  ['the pause button', (host) => host.ask('table.pace', { paused: true }), 1],
  ['leaving the table', (host) => host.ask('table.close', {}), 1],
])('after %s, the thought under way is not played', async (_what, interrupt, position) => {
  const { host, thoughts, watch } = await thinkingTable();
  await watch();
  await interrupt(host);
  await thoughts[0].answer(put(7));
  vi.advanceTimersByTime(60_000);
  expect(host.position).toBe(position);
});

test('after an undo and the same move again, only the new thought is played', async () => {
  const { host, thoughts, watch, rolls } = await thinkingTable();
  await watch();
  await host.undo();
  await host.play(put(1, 'owed'));
  await watch();
  await thoughts[0].answer(put(7));
  expect(host.position).toBe(1);
  await thoughts[1].answer(ROLL);
  expect([host.position, rolls()]).toEqual([2, 1]);
});

test('a thought that ends after the host has closed is no fault', async () => {
  const errors = vi.spyOn(console, 'error').mockImplementation(() => {});
  const { host, thoughts, watch } = await thinkingTable();
  await watch();
  host.close();
  await thoughts[0].fail();
  expect(errors).not.toHaveBeenCalled();
});

test('a thought that fails is reported, and Resume gives the bot another try', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const { host, thoughts, watch, rolls } = await thinkingTable();
  await watch();
  await thoughts[0].fail();
  expect(JSON.parse((await host.ask('table.report', {})).text)).toMatchObject({ route: 'bot' });
  await host.ask('table.pace', { paused: false });
  await thoughts[1].answer(ROLL);
  await watch();
  expect(rolls()).toBe(1);
});
