import { afterEach, expect, test, vi } from 'vitest';
import { dungeonGame } from '../../shared/dungeon/game.ts';
import { RecentCuts } from '../pictures/recent-cuts.ts';
import { PATIENCE_MS } from '../session/bots.ts';
import { purseTable, put } from '../testing/purse-table.ts';
import { closedAfterTest, scratchPath } from '../testing/scratch.ts';
import { TestHost, TUTORIAL_GAME } from '../testing/test-host.ts';
import { ALLOWANCE } from './socket.ts';
import { AS_THE_PAGE, nextMove, seatGuest } from './testing/party.ts';

const HEROES = TUTORIAL_GAME.party.map(({ hero }) => hero);

afterEach(() => void vi.useRealTimers());

async function openTable(choices = {}): Promise<TestHost> {
  const host = closedAfterTest(new TestHost(scratchPath(), dungeonGame));
  host.store.database.pragma('synchronous = OFF');
  await host.create({ ...TUTORIAL_GAME, ...choices });
  return host;
}

test('a guest who is sent only changes sees what the host would show its seat, in a fraction of the bytes', async () => {
  const host = await openTable();
  const players = [
    await seatGuest(host, 'Ana', HEROES, AS_THE_PAGE),
    await seatGuest(host, 'Olga', ['#overlord'], AS_THE_PAGE),
  ];
  const [recent, released] = [
    await seatGuest(host, 'Eve', [], AS_THE_PAGE),
    await seatGuest(host, 'Old', []),
  ];
  for (let step = 0; step < 40; step++) {
    const { guest, command } = nextMove(players, step);
    await guest.play(command);
    if (step % 10 === 9) await host.undo();
    await Promise.all([...players, recent, released].map((each) => each.catchUp()));
    expect({ ...recent.table, revision: 0 }).toEqual({ ...released.table, revision: 0 });
    for (const { table } of players)
      expect(table.view).toEqual(dungeonGame.view(host.savedHistory.head.state, table.seat));
  }
  expect(recent.bytesRead * 10).toBeLessThan(released.bytesRead);
  expect(released.recording.join()).not.toMatch(/\$change|"presence"|"chat"/);
});

test('pictures do not use up a guest’s commands', async () => {
  const host = await purseTable();
  const ana = await seatGuest(host, 'Ana', []);
  const pictures = Array.from({ length: ALLOWANCE.points + 1 }, () =>
    ana.refusalOf('table.picture', { id: 'a' }),
  );
  expect(await Promise.all(pictures)).toContain('host.tooFast');
  expect((await ana.play(put(3))).view).toMatchObject({ coins: { gold: 3 } });
});

test('a cut is made once for all who ask, and again if it failed', async () => {
  const cuts = new RecentCuts();
  const cut = vi.fn().mockRejectedValueOnce(new Error('No memory')).mockResolvedValue(new Uint8Array(3));
  await expect(cuts.get('room', cut)).rejects.toThrow('No memory');
  await Promise.all([cuts.get('room', cut), cuts.get('room', cut)]);
  expect(await cuts.get('room', cut)).toHaveLength(3);
  expect(cut).toHaveBeenCalledTimes(2);
});

test('the bots do not wait for a guest whose link is slow', async () => {
  const host = await openTable({ bots: { overlord: 'normal', heroes: HEROES, peeking: false } });
  await host.ask('table.pace', { speed: 'fast' });
  const slow = await seatGuest(host, 'Ana', [], AS_THE_PAGE);
  // Their longer patience never runs out here, so only the state of the link can let the bots go on.
  const later = globalThis.setTimeout;
  const timers = vi.spyOn(globalThis, 'setTimeout');
  timers.mockImplementation((work, delay) => later(delay === PATIENCE_MS ? () => {} : work, delay).unref());
  try {
    await slow.ask('table.ready', { revision: slow.table.revision });
    slow.socket.pause();
    for (let step = 1; step <= 3; step++) {
      await host.ask('table.ready', { revision: host.table.revision });
      await vi.waitUntil(() => host.position === step, { timeout: PATIENCE_MS * 2 });
    }
    expect(host.position).toBe(3);
  } finally {
    timers.mockRestore();
  }
});
