import type { Database } from 'better-sqlite3';
import { type Loss, openDatabase } from './database.ts';
import { DamageAlarm } from './failures.ts';
import { MIGRATIONS } from './migrations/index.ts';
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
  /** What could not be read back at this launch. */
  loss: Loss | null;
  close(): void;
}

export function openStore(path: string): Store {
  let loss: Loss | null = null;
  const database = openDatabase(path, MIGRATIONS, (found) => {
    loss = found;
  });
  return {
    database,
    saves: new Saves(database),
    preferences: new Preferences(database),
    scenarioFiles: new ScenarioFiles(database),
    alarm: new DamageAlarm(),
    loss,
    close: () => database.close(),
  };
}
