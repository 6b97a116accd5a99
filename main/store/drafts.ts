import type { Database } from 'better-sqlite3';

export interface DraftRow {
  id: string;
  json: string;
  /** The JSON of each change that has been made since, in order. */
  changes: string[];
  savedAt: number;
}

const SELECT = `
  SELECT id, json, coalesce((SELECT max(saved_at) FROM draft_changes WHERE draft_id = id), saved_at) AS savedAt
  FROM drafts`;

type Whole = Omit<DraftRow, 'changes'>;

/** What authors are working on in the editor. A draft is stored whole now and then, and between times by its changes. */
export class Drafts {
  constructor(private readonly database: Database) {}

  /** The latest changed first. */
  all(): DraftRow[] {
    const rows = this.database.prepare<[], Whole>(`${SELECT} ORDER BY savedAt DESC, rowid DESC`).all();
    return rows.map((row) => this.withChanges(row));
  }

  get(id: string): DraftRow | undefined {
    const row = this.database.prepare<[string], Whole>(`${SELECT} WHERE id = ?`).get(id);
    return row && this.withChanges(row);
  }

  has(id: string): boolean {
    return this.database.prepare('SELECT 1 FROM drafts WHERE id = ?').get(id) !== undefined;
  }

  /** Its changes go with the row that this replaces. */
  put(id: string, json: string): void {
    this.database
      .prepare('INSERT OR REPLACE INTO drafts (id, json, saved_at) VALUES (?, ?, ?)')
      .run(id, json, Date.now());
  }

  addChange(id: string, number: number, json: string): void {
    this.database
      .prepare('INSERT INTO draft_changes (draft_id, number, saved_at, json) VALUES (?, ?, ?, ?)')
      .run(id, number, Date.now(), json);
  }

  delete(id: string): void {
    this.database.prepare('DELETE FROM drafts WHERE id = ?').run(id);
  }

  private withChanges(row: Whole): DraftRow {
    const select = this.database.prepare<[string], string>(
      'SELECT json FROM draft_changes WHERE draft_id = ? ORDER BY number',
    );
    return { ...row, changes: select.pluck().all(row.id) };
  }
}
