import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { MOST_STEPS_IN_A_ROUND, PATIENCE_MS, PAUSE_MS } from '../session/bots.ts';
import { type PurseState, purseGame } from '../testing/purse-game.ts';
import { purseTable, put, ROLL } from '../testing/purse-table.ts';
import type { TestHost } from '../testing/test-host.ts';

/** A bot in the keeper's seat rolls until there are as many rolls as the purse `owed` says. */
const botGame: typeof purseGame = {
  ...purseGame,
  botSeat: ({ coins, rolls }) => (rolls.length < (coins.owed ?? 0) ? 'keeper' : null),
};

const owe = (rolls: number) => put(rolls, 'owed');
const rollsOf = (host: TestHost): number[] => (host.table.view as PurseState).rolls;
const paceOf = (host: TestHost) => host.notices.findLast(({ kind }) => kind === 'pace')?.pace;

async function botTable(changes: Partial<typeof purseGame> = {}, parts = {}): Promise<TestHost> {
  return purseTable({ dungeon: { ...botGame, ...changes }, ...parts });
}

/** The window says that it has shown the game, and that much time goes by. */
async function watch(host: TestHost, milliseconds = PAUSE_MS.normal): Promise<void> {
  await host.ask('table.ready', { revision: host.table.revision });
  vi.advanceTimersByTime(milliseconds);
}

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

describe('pace', () => {
  test('a bot plays one step for each that the window has shown, after a pause, and then stops', async () => {
    const host = await botTable();
    await host.play(owe(2));
    vi.advanceTimersByTime(60_000);
    await watch(host, PAUSE_MS.normal - 1);
    expect(rollsOf(host)).toHaveLength(0);
    vi.advanceTimersByTime(60_000);
    expect(host.table).toMatchObject({
      cause: 'step',
      seat: 'players',
      events: [{ key: 'roll' }],
      botToPlay: true,
    });
    expect(rollsOf(host)).toHaveLength(1);
    for (let turn = 0; turn < 3; turn++) await watch(host);
    expect(rollsOf(host)).toHaveLength(2);
    expect(host.table.botToPlay).toBe(false);
  });

  test('an old revision, a dialog and the pause button each hold it', async () => {
    const host = await botTable();
    const { revision } = await host.play(owe(1));
    await host.ask('table.ready', { revision: revision - 1 });
    vi.advanceTimersByTime(60_000);
    await watch(host, 1);
    await host.ask('table.ready', { revision: null });
    vi.advanceTimersByTime(60_000);
    await host.ask('table.pace', { paused: true });
    await watch(host, 60_000);
    expect(rollsOf(host)).toHaveLength(0);
    await host.ask('table.pace', { paused: false });
    vi.advanceTimersByTime(PAUSE_MS.normal);
    expect(rollsOf(host)).toHaveLength(1);
  });

  test('the speed is remembered, and a resumed game waits to be shown', async () => {
    const host = await botTable();
    await host.ask('table.pace', { speed: 'slow' });
    await host.play(owe(1));
    await host.restart();
    vi.advanceTimersByTime(60_000);
    await watch(host, PAUSE_MS.slow - 1);
    expect(rollsOf(host)).toHaveLength(0);
    vi.advanceTimersByTime(1);
    expect(rollsOf(host)).toHaveLength(1);
  });

  test('a screen that never answers is waited for once, and not at every step', async () => {
    const host = await botTable();
    host.host.connectAudience(() => {});
    await host.play(owe(2));
    await watch(host, PATIENCE_MS - 1);
    expect(rollsOf(host)).toHaveLength(0);
    vi.advanceTimersByTime(1);
    await watch(host);
    expect(rollsOf(host)).toHaveLength(2);
  });

  test('no bot plays on at a table that has been left', async () => {
    const host = await botTable();
    await host.play(owe(1));
    await watch(host, 1);
    await host.ask('table.close', {});
    vi.advanceTimersByTime(60_000);
    expect(host.position).toBe(1);
  });
});

test('a bot is given its seat’s view, and a seed that no dice were seeded with', async () => {
  const botCommand = vi.fn(() => ROLL);
  const host = await botTable({ botCommand }, { seeds: (revision: number) => 100 + revision });
  await host.play({ type: 'hide', secret: 'trapdoor' });
  await host.play(owe(1));
  await watch(host);
  expect(botCommand.mock.calls).toEqual([[{ coins: { owed: 1 }, rolls: [], secret: 'trapdoor' }, 97]]);
  expect(JSON.stringify(host.notices)).not.toContain('trapdoor');
});

describe('a bot that cannot play', () => {
  test.each([
    ['is refused', () => put(-1)],
    ['sends nonsense', () => ({ type: 'steal' })],
    ['throws', () => expect.unreachable('No idea.')],
  ])('and %s is tried once, reported, and can be played for', async (_how, choose) => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const botCommand = vi.fn(choose);
    const host = await botTable({ botCommand });
    await host.play(owe(1));
    for (let turn = 0; turn < 3; turn++) await watch(host);
    expect(botCommand).toHaveBeenCalledTimes(1);
    expect(paceOf(host)).toMatchObject({ stuck: true });
    expect(JSON.parse((await host.ask('table.report', {})).text)).toMatchObject({ route: 'bot' });

    await host.ask('table.pace', { paused: false });
    await watch(host);
    expect(botCommand.mock.calls[1][1]).not.toBe(botCommand.mock.calls[0][1]);
    await host.play(ROLL);
    expect(paceOf(host)).toMatchObject({ stuck: false });
  });

  test('but goes round in circles is stopped', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const host = await botTable({ botCommand: () => put(1) });
    host.store.database.pragma('synchronous = OFF');
    await host.play(owe(1));
    for (let turn = 0; turn < MOST_STEPS_IN_A_ROUND + 5; turn++) await watch(host);
    expect(host.table.revision).toBe(1 + MOST_STEPS_IN_A_ROUND);
    expect(paceOf(host)).toMatchObject({ stuck: true });
  });

  test('is given longer in a game that says that its rounds are long', async () => {
    const host = await botTable({ botCommand: () => put(1), extraSteps: () => 50 });
    host.store.database.pragma('synchronous = OFF');
    await host.play(owe(1));
    for (let turn = 0; turn < MOST_STEPS_IN_A_ROUND + 5; turn++) await watch(host);
    expect(host.table.revision).toBeGreaterThan(1 + MOST_STEPS_IN_A_ROUND);
  });
});

describe('undo', () => {
  test('goes back to the person’s last decision in one move, and redo puts it all back', async () => {
    const host = await botTable();
    const before = await host.play(put(5));
    await host.play(owe(3));
    for (let turn = 0; turn < 3; turn++) await watch(host);
    const played = host.table;

    const asked = await host.ask('table.undo', { revision: played.revision, consented: false });
    expect(asked).toEqual({ consent: { side: 'keeper', exposed: 'roll' } });
    expect(await host.undo()).toMatchObject({ view: before.view, revision: played.revision + 1 });
    await watch(host, 60_000);
    expect(host.position).toBe(1);
    const redone = await host.redo();
    expect(redone.view).toEqual(played.view);
    expect(redone.events.map(({ key }) => key)).toEqual(['put', 'roll', 'roll', 'roll']);
  });

  test('in the middle of the bot’s turn calls off its next step, and its dice are new afterwards', async () => {
    const host = await botTable();
    await host.play(owe(2));
    await watch(host);
    const [seen] = rollsOf(host);
    await watch(host, 1);
    await host.undo();
    vi.advanceTimersByTime(60_000);
    expect(host.position).toBe(0);
    await host.play(owe(2));
    await watch(host);
    expect(rollsOf(host)).toHaveLength(1);
    expect(rollsOf(host)[0]).not.toBe(seen);
  });

  test('where bots have played everything, takes back one step and pauses them', async () => {
    const host = await botTable({ botSeat: () => 'keeper' });
    for (let turn = 0; turn < 2; turn++) await watch(host);
    await host.undo();
    await watch(host, 60_000);
    expect(host.position).toBe(1);
    expect(paceOf(host)).toMatchObject({ paused: true });
  });
});
