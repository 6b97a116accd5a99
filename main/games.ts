import { dungeonEntry } from './features/dungeon/entry.ts';
import type { GameEntry } from './features/feature.ts';
import { relicEntry } from './features/relic/index.ts';

/** The one list of games. */
export const GAMES: readonly GameEntry[] = [dungeonEntry, relicEntry];
