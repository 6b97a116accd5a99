import { z } from 'zod';
import type { Store } from '../../store/store.ts';

const COPIED_GAMES = 'copiedGames';

/** A game has no name of its own, so the ids of those that came in as copies are listed. */
export function copiedGames({ preferences, saves }: Store): string[] {
  return (preferences.get(COPIED_GAMES, z.array(z.string())) ?? []).filter((id) => saves.header(id));
}

export function markGameAsCopy(store: Store, saveId: string): void {
  store.preferences.set(COPIED_GAMES, [...copiedGames(store), saveId]);
}
