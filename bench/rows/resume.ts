import { statSync } from 'node:fs';
import { join } from 'node:path';
import { openStore } from '../../main/store/store.ts';
import { TestHost } from '../../main/testing/test-host.ts';
import { once } from '../../shared/core/memo.ts';
import { dungeonGame } from '../../shared/dungeon/game.ts';
import type { DungeonState } from '../../shared/dungeon/model/state.ts';
import { botMoves, inNewFolder, openingOf, SEED, SHIPPED, setupFor } from '../games.ts';
import { atMost, check, type Row, under } from '../row.ts';
import { median } from '../timing.ts';

const STEPS = 10_000;
const OPENINGS = 5;

/** No game lasts so long, so one that bots have played is saved over and over, with a step back to its start between. */
function saveLongGame(path: string): { id: string; state: DungeonState } {
  const opening = openingOf(setupFor(SHIPPED));
  const lap = [...[...botMoves(opening.state)].map(({ outcome }) => outcome), opening];
  const store = openStore(path);
  // This spares only the wait for the disk, while the save is being made.
  store.database.pragma('synchronous = OFF');
  const id = store.saves.create({
    game: dungeonGame.id,
    stateVersion: dungeonGame.stateVersion,
    state: opening.state,
    summary: dungeonGame.summary(opening.state),
    start: { ...opening, seed: SEED },
  });
  const history = store.saves.open(id);
  // Ending just short of a snapshot leaves the most patches to apply.
  for (let step = 0; step < STEPS + 99; step++) {
    const { state, events, side, exposed } = lap[step % lap.length] ?? opening;
    const shared = { ...state, setup: (history.head.state as DungeonState).setup };
    const change = history.planStep(shared, { events, side, exposed, seed: null });
    history.commit(change, dungeonGame.summary(state), () => null);
  }
  store.close();
  return { id, state: history.head.state as DungeonState };
}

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
    const { id, state } = saveLongGame(path);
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
