import type { Database } from 'better-sqlite3';

export interface DraftRow {
  id: string;
  json: string;
  savedAt: number;
}

const COLUMNS = 'id, json, saved_at AS savedAt';

/** What authors are working on in the editor. */
export class Drafts {
  constructor(private readonly database: Database) {}

  /** The latest changed first. */
  all(): DraftRow[] {
    return this.database
      .prepare<[], DraftRow>(`SELECT ${COLUMNS} FROM drafts ORDER BY saved_at DESC, rowid DESC`)
      .all();
  }

  get(id: string): DraftRow | undefined {
    return this.database.prepare<[string], DraftRow>(`SELECT ${COLUMNS} FROM drafts WHERE id = ?`).get(id);
  }

  put(id: string, json: string): void {
    this.database
      .prepare('INSERT OR REPLACE INTO drafts (id, json, saved_at) VALUES (?, ?, ?)')
      .run(id, json, Date.now());
  }

  delete(id: string): void {
    this.database.prepare('DELETE FROM drafts WHERE id = ?').run(id);
  }
}
