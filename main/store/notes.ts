import type { Database } from 'better-sqlite3';
import type { Message } from '../../shared/core/message.ts';

/** The host's own lines in one save's log. They lie outside the steps, so no undo removes them. */
export class Notes {
  constructor(
    private readonly database: Database,
    private readonly saveId: string,
  ) {}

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
    return this.database
      .prepare<[string, number], string>(
        'SELECT message FROM notes WHERE save_id = ? AND after_step = ? ORDER BY id',
      )
      .pluck()
      .all(this.saveId, step)
      .map((text) => JSON.parse(text));
  }
}
