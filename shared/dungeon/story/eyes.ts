import type { DungeonState } from '../model/state.ts';
import { type Seat, seatNamed } from '../rules/seats.ts';
import type { DungeonView } from '../view/schema.ts';
import { viewOf } from '../view/view.ts';

/** One who watches a replay plays nobody, so its views hold no offers. */
export function watcher(seesSecrets: boolean): Seat {
  const spectator = seatNamed('spectator');
  return seesSecrets ? { ...spectator, name: 'overlord', seesSecrets } : spectator;
}

export const watchedView = (state: DungeonState, seesSecrets: boolean): DungeonView =>
  viewOf(state, watcher(seesSecrets));
