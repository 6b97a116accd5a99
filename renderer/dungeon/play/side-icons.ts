import type { Side } from '../../../shared/dungeon/model/vocabulary.ts';

export const SIDE_ICONS: Record<Side, string> = { heroes: 'swords-emblem', overlord: 'overlord-helm' };
