import { statSync } from 'node:fs';
import { join } from 'node:path';
import { TestHost } from '../../main/testing/test-host.ts';
import { once } from '../../shared/core/memo.ts';
import { dungeonGame } from '../../shared/dungeon/game.ts';
import type { DungeonState } from '../../shared/dungeon/model/state.ts';
import { inNewFolder } from '../games.ts';
import { saveLongGame } from '../long-game.ts';
import { atMost, check, type Row, under } from '../row.ts';
import { median } from '../timing.ts';

const STEPS = 10_000;
const OPENINGS = 5;

/** From the closed file to the table that the window is sent, with its view and its log. */
async function timeOpening(path: string, id: string, state: DungeonState): Promise<number> {
  const start = performance.now();
  const host = new TestHost(path, dungeonGame);
  try {
    const reply = await host.host.request('saves.open', { id });
    const time = performance.now() - start;
    check(reply.ok, 'The save was refused.');
    await host.open(id);
    check(host.savedState === JSON.stringify(state), 'The game came back changed.');
    return time;
  } finally {
    host.close();
  }
}

const measureBoth = once(() =>
  inNewFolder(async (folder) => {
    const path = join(folder, 'bench.sqlite');
    // Ending just short of a snapshot leaves the most patches to apply.
    const { id, state } = saveLongGame(path, STEPS + 99);
    const megabytes = statSync(path).size / 1e6;
    const times: number[] = [];
    while (times.length < OPENINGS) times.push(await timeOpening(path, id, state));
    return { megabytes, times };
  }),
);

export const rows: Row[] = [
  {
    name: 'resume: a game of 10,000 steps',
    unit: 'ms',
    target: atMost(200),
    async measure() {
      const { times } = await measureBoth();
      return { ours: median(times), notes: { openings: OPENINGS, slowest: Math.max(...times) } };
    },
  },
  {
    name: 'resume: that game on disk',
    unit: 'MB',
    target: under(20),
    measure: async () => ({ ours: (await measureBoth()).megabytes }),
  },
];
