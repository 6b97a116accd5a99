import type { Database } from 'better-sqlite3';

/** The scenario files that players have added, byte for byte. */
export class ScenarioFiles {
  constructor(private readonly database: Database) {}

  all(): Uint8Array[] {
    return this.database.prepare<[], Buffer>('SELECT bytes FROM scenario_files ORDER BY id').pluck().all();
  }

  /** Replaces any file of the same id. Games begun with the old one hold their own copy. */
  put(id: string, bytes: Uint8Array): void {
    this.database
      .prepare('INSERT OR REPLACE INTO scenario_files (id, bytes) VALUES (?, ?)')
      .run(id, Buffer.from(bytes));
  }
}
