import { openStore } from '../main/store/store.ts';
import { dungeonGame } from '../shared/dungeon/game.ts';
import type { DungeonState } from '../shared/dungeon/model/state.ts';
import { botMoves, openingOf, SEED, SHIPPED, setupFor } from './games.ts';

/** No game lasts so long, so one that bots have played is saved over and over, with a step back to its start between. */
export function saveLongGame(path: string, steps: number): { id: string; state: DungeonState } {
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
  for (let step = 0; step < steps; step++) {
    const { state, events, side, exposed } = lap[step % lap.length] ?? opening;
    const shared = { ...state, setup: (history.head.state as DungeonState).setup };
    const change = history.planStep(shared, { events, side, exposed, seed: null });
    history.commit(change, dungeonGame.summary(state), () => null);
  }
  store.close();
  return { id, state: history.head.state as DungeonState };
}
