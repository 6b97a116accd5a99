import { expect, test } from 'vitest';
import { closedAfterTest, scratchPath } from '../testing/scratch.ts';
import type { Change, History } from './history.ts';
import { STEPS_PER_SNAPSHOT } from './snapshots.ts';
import { openStore, type Store } from './store.ts';

const summary = { title: { en: 'A count' }, round: 1, players: [], ending: null };
const facts = { events: [], side: 'heroes', exposed: null, seed: null };

function newHistory(store: Store): History {
  const state = { walk: 'none', count: 0 };
  return store.saves.open(
    store.saves.create({ game: 'count', stateVersion: 1, state, summary, start: facts }),
  );
}

function commit(history: History, change: Change): void {
  history.commit(change, summary, () => null);
}

function walkTo(history: History, last: number, walk: string): void {
  for (let count = history.head.position + 1; count <= last; count++) {
    commit(history, history.planStep({ walk, count }, facts));
  }
}

function undoTo(history: History, position: number): void {
  while (history.head.position > position) commit(history, history.planUndo(null));
}

test('a game loads at any position around its snapshots, and never from one of a discarded line', () => {
  const store = closedAfterTest(openStore(scratchPath()));
  const history = newHistory(store);
  const expectLoaded = (walk: string, count: number): void => {
    expect(store.saves.open(history.saveId).head).toEqual({ ...history.head, state: { walk, count } });
  };

  walkTo(history, STEPS_PER_SNAPSHOT * 2 + 1, 'first');
  expectLoaded('first', STEPS_PER_SNAPSHOT * 2 + 1);
  for (const position of [STEPS_PER_SNAPSHOT * 2, STEPS_PER_SNAPSHOT + 1, STEPS_PER_SNAPSHOT - 1]) {
    undoTo(history, position);
    expectLoaded('first', position);
  }
  walkTo(history, STEPS_PER_SNAPSHOT, 'second');
  expectLoaded('second', STEPS_PER_SNAPSHOT);
  expect(store.database.prepare('SELECT step FROM snapshots').pluck().all()).toEqual([STEPS_PER_SNAPSHOT]);
  undoTo(history, 0);
  expectLoaded('none', 0);
});

test('deleting a save removes all its rows, and none of another', () => {
  const store = closedAfterTest(openStore(scratchPath()));
  const [doomed, kept] = [newHistory(store), newHistory(store)];
  for (const history of [doomed, kept]) {
    walkTo(history, STEPS_PER_SNAPSHOT, 'first');
    history.notes.add(1, { key: 'a.note' });
  }
  store.saves.delete(doomed.saveId);
  for (const table of ['first_states', 'steps', 'snapshots', 'notes']) {
    const owners = store.database.prepare(`SELECT DISTINCT save_id FROM ${table}`).pluck().all();
    expect(owners, table).toEqual([kept.saveId]);
  }
});
