import type { Side } from '../../../shared/dungeon/vocabulary.ts';

export const SIDE_ICONS: Record<Side, string> = { heroes: 'swords-emblem', overlord: 'overlord-helm' };
