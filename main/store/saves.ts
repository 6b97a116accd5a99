import { randomUUID } from 'node:crypto';
import type { Database } from 'better-sqlite3';
import type { GameSummary } from '../../shared/core/game.ts';
import type { SaveEntry } from '../../shared/protocol.ts';
import { History } from './history.ts';
import { pack, parseStored } from './packed-json.ts';
import { type StepFacts, Steps } from './steps.ts';

export interface NewSave {
  game: string;
  stateVersion: number;
  state: object;
  summary: GameSummary;
  /** The start of the game, which is kept as step 0 and cannot be undone. */
  start: StepFacts;
}

export interface SaveHeader {
  game: string;
  stateVersion: number;
}

/** The saved games, as a collection. */
export class Saves {
  constructor(private readonly database: Database) {}

  create({ game, stateVersion, state, summary, start }: NewSave): string {
    const id = randomUUID();
    this.database.transaction(() => {
      this.database
        .prepare(
          `INSERT INTO saves (id, game, state_version, position, revision, summary, saved_at)
           VALUES (?, ?, ?, 0, 0, ?, ?)`,
        )
        .run(id, game, stateVersion, JSON.stringify(summary), Date.now());
      this.database.prepare('INSERT INTO first_states (save_id, state) VALUES (?, ?)').run(id, pack(state));
      new Steps(this.database, id).write(0, start, { forward: [], inverse: [] });
    })();
    return id;
  }

  /** Newest first. */
  list(): SaveEntry[] {
    return this.database
      .prepare<[], Omit<SaveEntry, 'summary'> & { summary: string }>(
        'SELECT id, game, summary, saved_at AS savedAt FROM saves ORDER BY saved_at DESC, rowid DESC',
      )
      .all()
      .map((row) => ({ ...row, summary: parseStored(row.summary) }));
  }

  header(id: string): SaveHeader | undefined {
    return this.database
      .prepare<[string], SaveHeader>('SELECT game, state_version AS stateVersion FROM saves WHERE id = ?')
      .get(id);
  }

  open(id: string): History {
    return new History(this.database, id);
  }

  /** For good. The table's key makes a second seal fail, and with it whatever shares its transaction. */
  seal(id: string): void {
    this.database.prepare('INSERT INTO seals (save_id) VALUES (?)').run(id);
  }

  delete(id: string): void {
    this.database.prepare('DELETE FROM saves WHERE id = ?').run(id);
  }
}
