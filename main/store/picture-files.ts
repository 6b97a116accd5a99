import { inflateRawSync } from 'node:zlib';
import type { Database } from 'better-sqlite3';

/** These are large, and a snapshot names nothing that its game's first state and steps do not. */
const TABLES_NAMING_NONE = ['pictures', 'snapshots'];

function textsOf(value: unknown): (string | Buffer)[] {
  if (!Buffer.isBuffer(value)) return [String(value)];
  try {
    return [value, inflateRawSync(value)];
  } catch {
    return [value];
  }
}

export class PictureFiles {
  constructor(private readonly database: Database) {}

  get(hash: string): Uint8Array | null {
    const select = this.database.prepare<[string], Buffer>('SELECT bytes FROM pictures WHERE hash = ?');
    return select.pluck().get(hash) ?? null;
  }

  has(hash: string): boolean {
    return this.database.prepare('SELECT 1 FROM pictures WHERE hash = ?').get(hash) !== undefined;
  }

  put(hash: string, bytes: Uint8Array): void {
    if (this.has(hash)) return;
    this.database.prepare('INSERT INTO pictures (hash, bytes) VALUES (?, ?)').run(hash, bytes);
  }

  /** Looks through every table, so that one added later keeps its pictures without asking. */
  deleteUnnamed(hashes: readonly string[]): void {
    let unnamed = [...hashes];
    // The steps are the longest to read, so they come last.
    const tables = this.database.prepare<[], string>(
      "SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name = 'steps'",
    );
    for (const table of tables.pluck().all()) {
      if (unnamed.length === 0 || TABLES_NAMING_NONE.includes(table)) continue;
      for (const row of this.database.prepare<[], unknown[]>(`SELECT * FROM "${table}"`).raw().iterate()) {
        const texts = row.flatMap(textsOf);
        unnamed = unnamed.filter((hash) => !texts.some((text) => text.includes(hash)));
      }
    }
    for (const hash of unnamed) this.database.prepare('DELETE FROM pictures WHERE hash = ?').run(hash);
  }
}
