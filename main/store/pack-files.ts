import type { Database } from 'better-sqlite3';
import type { LocalText } from '../../shared/core/text.ts';
import { parseStored } from './packed-json.ts';

export interface StoredPack {
  id: string;
  /** Kept apart, to name a file that can no longer be read. */
  name: LocalText;
  enabled: boolean;
  bytes: Uint8Array;
}

interface Row {
  id: string;
  name: string;
  enabled: number;
  bytes: Buffer;
}

/** The pack files that players have added, byte for byte, in the order in which they apply. */
export class PackFiles {
  constructor(private readonly database: Database) {}

  all(): StoredPack[] {
    return this.database
      .prepare<[], Row>('SELECT id, name, enabled, bytes FROM pack_files ORDER BY position')
      .all()
      .map((row) => ({ ...row, name: parseStored(row.name), enabled: row.enabled === 1 }));
  }

  /** A file of the same id is replaced where it stands, and switched on. */
  put(id: string, name: LocalText, bytes: Uint8Array): void {
    this.database
      .prepare(
        `INSERT INTO pack_files (id, name, enabled, bytes) VALUES (?, ?, 1, ?)
         ON CONFLICT (id) DO UPDATE SET name = excluded.name, enabled = 1, bytes = excluded.bytes`,
      )
      .run(id, JSON.stringify(name), Buffer.from(bytes));
  }

  enable(id: string, enabled: boolean): void {
    this.database.prepare('UPDATE pack_files SET enabled = ? WHERE id = ?').run(Number(enabled), id);
  }

  remove(id: string): void {
    this.database.prepare('DELETE FROM pack_files WHERE id = ?').run(id);
  }
}
