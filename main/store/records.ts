import type { Database } from 'better-sqlite3';
import { parseStored } from './packed-json.ts';

export interface StoredRecord {
  version: number;
  /** Grows with each write. */
  revision: number;
  record: unknown;
  savedAt: number;
}

type Row = Omit<StoredRecord, 'record'> & { record: string };

const COLUMNS = 'version, revision, record, saved_at AS savedAt';
const parsed = (row: Row): StoredRecord => ({ ...row, record: parseStored(row.record) });

/** A table of versioned JSON documents. */
export class Records {
  constructor(
    private readonly database: Database,
    private readonly table: 'heroes' | 'campaigns',
  ) {}

  get(id: string): StoredRecord | undefined {
    const row = this.database
      .prepare<[string], Row>(`SELECT ${COLUMNS} FROM ${this.table} WHERE id = ?`)
      .get(id);
    return row && parsed(row);
  }

  isEmpty(): boolean {
    return this.database.prepare(`SELECT 1 FROM ${this.table} LIMIT 1`).get() === undefined;
  }

  /** The latest written first. */
  all(): StoredRecord[] {
    const query = `SELECT ${COLUMNS} FROM ${this.table} ORDER BY saved_at DESC, rowid DESC`;
    return this.database.prepare<[], Row>(query).all().map(parsed);
  }

  put(version: number, record: { id: string }): void {
    this.database
      .prepare(
        `INSERT INTO ${this.table} (id, version, revision, record, saved_at) VALUES (?, ?, 0, ?, ?)
         ON CONFLICT (id) DO UPDATE SET version = excluded.version, revision = revision + 1,
           record = excluded.record, saved_at = excluded.saved_at`,
      )
      .run(record.id, version, JSON.stringify(record), Date.now());
  }

  delete(id: string): void {
    this.database.prepare(`DELETE FROM ${this.table} WHERE id = ?`).run(id);
  }
}
