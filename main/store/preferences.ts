import type { Database } from 'better-sqlite3';
import type { z } from 'zod';
import { parseStored } from './packed-json.ts';

/** Small named values: the settings, the window's place, the open game. */
export class Preferences {
  constructor(private readonly database: Database) {}

  /** Null if it was never set, or no longer fits its schema. */
  get<Value>(name: string, schema: z.ZodType<Value>): Value | null {
    const query = 'SELECT value FROM preferences WHERE name = ?';
    const text = this.database.prepare<[string], string>(query).pluck().get(name);
    return text === undefined ? null : (schema.safeParse(parseStored(text)).data ?? null);
  }

  set(name: string, value: unknown): void {
    this.database
      .prepare('INSERT OR REPLACE INTO preferences (name, value) VALUES (?, ?)')
      .run(name, JSON.stringify(value));
  }
}
