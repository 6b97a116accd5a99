import type { Database } from 'better-sqlite3';

export interface StoredFile {
  id: string;
  bytes: Uint8Array;
}

/** The scenarios that players have installed, or the campaigns that chain them. */
export class ScenarioFiles {
  constructor(
    private readonly database: Database,
    private readonly table: 'scenario_files' | 'campaign_files' = 'scenario_files',
  ) {}

  all(): StoredFile[] {
    return this.database.prepare<[], StoredFile>(`SELECT id, bytes FROM ${this.table} ORDER BY id`).all();
  }

  get(id: string): Buffer | undefined {
    return this.database
      .prepare<[string], Buffer>(`SELECT bytes FROM ${this.table} WHERE id = ?`)
      .pluck()
      .get(id);
  }

  /** Replaces any file of the same id. Games begun with the old one hold their own copy. */
  put(id: string, bytes: Uint8Array): void {
    this.database
      .prepare(`INSERT OR REPLACE INTO ${this.table} (id, bytes) VALUES (?, ?)`)
      .run(id, Buffer.from(bytes));
  }

  delete(id: string): void {
    this.database.prepare(`DELETE FROM ${this.table} WHERE id = ?`).run(id);
  }
}
