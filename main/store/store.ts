import type { Database } from 'better-sqlite3';
import { openDatabase } from './database.ts';
import { DamageAlarm } from './failures.ts';
import { Preferences } from './preferences.ts';
import { Saves } from './saves.ts';
import { ScenarioFiles } from './scenario-files.ts';

/** The database's name inside a profile folder. */
export const DATABASE_FILE = 'oubliette.sqlite';

export interface Store {
  database: Database;
  saves: Saves;
  preferences: Preferences;
  scenarioFiles: ScenarioFiles;
  alarm: DamageAlarm;
  close(): void;
}

export function openStore(path: string): Store {
  const database = openDatabase(path);
  return {
    database,
    saves: new Saves(database),
    preferences: new Preferences(database),
    scenarioFiles: new ScenarioFiles(database),
    alarm: new DamageAlarm(),
    close: () => database.close(),
  };
}
