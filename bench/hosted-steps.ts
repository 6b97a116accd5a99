import type { HostedGame } from '../main/session/hosted-game.ts';
import { seatingKeeper } from '../main/session/seating.ts';
import { fixedSeeds } from '../main/session/seeds.ts';
import { Table } from '../main/session/table.ts';
import { asStored } from '../main/store/packed-json.ts';
import { openStore } from '../main/store/store.ts';
import { isEqualJson } from '../shared/core/json-equality.ts';
import { dungeonGame } from '../shared/dungeon/game.ts';
import type { DungeonState } from '../shared/dungeon/model/state.ts';
import type { TableSnapshot } from '../shared/protocol.ts';
import { FeedReader, FeedWriter } from '../shared/window-feed.ts';
import { type Move, SEED } from './games.ts';
import { check } from './row.ts';
import { median } from './timing.ts';

export interface Hosted {
  last: DungeonState;
  /** For each step, in milliseconds. */
  times: number[];
  /** The length of all that the window was sent for the steps. */
  characters: number;
}

/**
 * Opens that state as a saved game, and plays the moves at the host's own table: the rules, the patches, SQLite,
 * the log, the shared screen's view, and the text that its window is sent. The database is in memory, as the wait for
 * the disk would hide any difference. The game is read from the save, so no view is remembered from an earlier call.
 */
export function hostSteps(first: DungeonState, moves: readonly Move[]): Hosted {
  const store = openStore(':memory:');
  const game = dungeonGame as unknown as HostedGame;
  const id = store.saves.create({
    game: game.id,
    stateVersion: game.stateVersion,
    state: first,
    summary: game.summary(first),
    start: { events: [], side: 'overlord', exposed: null, seed: SEED },
  });
  const history = store.saves.open(id);
  // The odds of the dice are kept with the cards. Working them out again would add as much to both sides of a ratio.
  (history.head.state as DungeonState).setup.pack = first.setup.pack;
  const table = new Table(game, history, fixedSeeds(SEED), {
    seats: () => [],
    seating: seatingKeeper(store, id),
    onChange() {},
  });
  const feed = new FeedWriter();
  const opened = feed.pack(table.show(game.sharedSeat, 'opened'));
  const sent: unknown[] = [];
  const times = moves.map(({ command }) => {
    const start = performance.now();
    sent.push(feed.pack(table.command(game.sharedSeat, table.head.revision, command)));
    return performance.now() - start;
  });
  const last = table.head.state as DungeonState;
  store.close();
  checkWindow([opened, ...sent], last);
  return { last, times, characters: JSON.stringify(sent).length };
}

/** What the window makes of all that it was sent is the view of a copy of the game, of which nothing is remembered. */
function checkWindow(sent: readonly unknown[], last: DungeonState): void {
  const reader = new FeedReader();
  let shown: unknown;
  for (const frame of sent) {
    reader.unpack(frame, (table) => {
      shown = (table as TableSnapshot).view;
    });
  }
  const rebuilt = dungeonGame.view(asStored(last), dungeonGame.sharedSeat);
  check(isEqualJson(shown, asStored(rebuilt)), 'The window does not hold the view of the game.');
}

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/**
 * The time of each step, from several rounds of the same steps. It takes each step's median, so that a busy moment
 * spoils one sample and not a round.
 */
export function stepTimes(rounds: readonly Hosted[]): number[] {
  const [first] = rounds;
  return (first?.times ?? []).map((_, step) => median(rounds.map(({ times }) => times[step] ?? Number.NaN)));
}
