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
  /** A game's rows are told apart by a prefix to their ids, such as `relic:`. The dungeon game's have none. */
  constructor(
    private readonly database: Database,
    private readonly prefix = '',
  ) {}

  all(): StoredPack[] {
    return this.database
      .prepare<[], Row>('SELECT id, name, enabled, bytes FROM pack_files ORDER BY position')
      .all()
      .filter(({ id }) => id.slice(0, id.indexOf(':') + 1) === this.prefix)
      .map((row) => ({
        ...row,
        id: row.id.slice(this.prefix.length),
        name: parseStored(row.name),
        enabled: row.enabled === 1,
      }));
  }

  /** A file of the same id is replaced where it stands, and switched on. */
  put(id: string, name: LocalText, bytes: Uint8Array): void {
    this.database
      .prepare(
        `INSERT INTO pack_files (id, name, enabled, bytes) VALUES (?, ?, 1, ?)
         ON CONFLICT (id) DO UPDATE SET name = excluded.name, enabled = 1, bytes = excluded.bytes`,
      )
      .run(this.prefix + id, JSON.stringify(name), Buffer.from(bytes));
  }

  enable(id: string, enabled: boolean): void {
    this.database
      .prepare('UPDATE pack_files SET enabled = ? WHERE id = ?')
      .run(Number(enabled), this.prefix + id);
  }

  remove(id: string): void {
    this.database.prepare('DELETE FROM pack_files WHERE id = ?').run(this.prefix + id);
  }
}
