import { createSaves } from './001-saves.ts';

/** A database's version is the number of these that it has run. Add to the end, and never edit one. */
export const MIGRATIONS: readonly string[] = [createSaves];
