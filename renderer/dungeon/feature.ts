import type { Feature } from '../app/features.ts';
import { DungeonTable } from './play/DungeonTable.tsx';
import { NewGame } from './setup/NewGame.tsx';

export const feature: Feature = { pages: { 'new-game': NewGame }, tables: { dungeon: DungeonTable } };
