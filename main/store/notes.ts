import type { Database, Statement } from 'better-sqlite3';
import type { Message } from '../../shared/core/message.ts';
import { parseStored } from './packed-json.ts';

/** The host's own lines in one save's log. They lie outside the steps, so no undo removes them. */
export class Notes {
  private readonly selectAfter: Statement<[string, number], { message: string }>;

  constructor(
    private readonly database: Database,
    private readonly saveId: string,
  ) {
    this.selectAfter = database.prepare(
      'SELECT message FROM notes WHERE save_id = ? AND after_step = ? ORDER BY id',
    );
  }

  add(afterStep: number, message: Message): void {
    this.database
      .prepare('INSERT INTO notes (save_id, after_step, message) VALUES (?, ?, ?)')
      .run(this.saveId, afterStep, JSON.stringify(message));
  }

  /** Keeps in the log the notes that followed steps now undone. */
  pullBackTo(step: number): void {
    this.database
      .prepare('UPDATE notes SET after_step = ? WHERE save_id = ? AND after_step > ?')
      .run(step, this.saveId, step);
  }

  after(step: number): Message[] {
    return this.selectAfter.all(this.saveId, step).map(({ message }) => parseStored(message));
  }
}
