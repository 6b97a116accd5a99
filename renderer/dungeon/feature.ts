import type { Feature } from '../app/features.ts';
import { later } from '../app/later.tsx';

const NewGame = later(async () => (await import('./setup/NewGame.tsx')).NewGame);
const DungeonTable = later(async () => (await import('./play/DungeonTable.tsx')).DungeonTable);

export const feature: Feature = { pages: { 'new-game': NewGame }, tables: { dungeon: DungeonTable } };
