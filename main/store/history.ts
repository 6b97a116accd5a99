import type { Database, Statement } from 'better-sqlite3';
import type { GameSummary } from '../../shared/core/game.ts';
import type { Message } from '../../shared/core/message.ts';
import { Notes } from './notes.ts';
import { applyPatch, recordStep } from './patch.ts';
import { Snapshots } from './snapshots.ts';
import { type StepFacts, Steps } from './steps.ts';

/** Where a game stands. `position` is the last step in force, and any later ones can be redone. */
export interface Head {
  state: object;
  position: number;
  lastStep: number;
  revision: number;
}

/** A move through the history that is worked out, and not yet committed. */
export interface Change {
  head: Head;
  write(): void;
}

/** One open save. Its head moves only once SQLite has committed the move. */
export class History {
  readonly steps: Steps;
  readonly notes: Notes;
  private readonly snapshots: Snapshots;
  private readonly selectSeal: Statement<[string]>;
  private current: Head;

  constructor(
    private readonly database: Database,
    readonly saveId: string,
  ) {
    this.steps = new Steps(database, saveId);
    this.notes = new Notes(database, saveId);
    this.snapshots = new Snapshots(database, saveId);
    this.selectSeal = database.prepare('SELECT 1 FROM seals WHERE save_id = ?');
    this.current = this.load();
  }

  get head(): Readonly<Head> {
    return this.current;
  }

  /** A sealed game can be looked at, and no longer changed. */
  get isSealed(): boolean {
    return this.selectSeal.get(this.saveId) !== undefined;
  }

  /** A new step, which discards those that could be redone. */
  planStep(result: object, facts: StepFacts): Change {
    const position = this.current.position + 1;
    const { state, patches } = recordStep(this.current.state, result);
    return {
      head: { state, position, lastStep: position, revision: this.current.revision + 1 },
      write: () => {
        this.steps.write(position, facts, patches);
        this.snapshots.writeIfDue(position, state);
      },
    };
  }

  planUndo(note: Message | null, from: Head = this.current): Change {
    const { position, lastStep, revision } = from;
    const state = applyPatch(from.state, this.steps.patches(position).inverse);
    return {
      head: { state, position: position - 1, lastStep, revision: revision + 1 },
      write: () => {
        this.notes.pullBackTo(position - 1);
        if (note) this.notes.add(position - 1, note);
      },
    };
  }

  planRedo(from: Head = this.current): Change {
    const { position, lastStep, revision } = from;
    const state = applyPatch(from.state, this.steps.patches(position + 1).forward);
    return { head: { state, position: position + 1, lastStep, revision: revision + 1 }, write: () => {} };
  }

  /** `read` sees the move before it is committed, and stops it by throwing. */
  commit<Value>({ head, write }: Change, summary: GameSummary, read: () => Value): Value {
    const value = this.database.transaction(() => {
      if (this.isSealed) throw new Error(`Save ${this.saveId} is sealed.`);
      write();
      this.database
        .prepare('UPDATE saves SET position = ?, revision = ?, summary = ?, saved_at = ? WHERE id = ?')
        .run(head.position, head.revision, JSON.stringify(summary), Date.now(), this.saveId);
      return read();
    })();
    this.current = head;
    return value;
  }

  private load(): Head {
    const row = this.database
      .prepare<[string], Pick<Head, 'position' | 'revision'>>(
        'SELECT position, revision FROM saves WHERE id = ?',
      )
      .get(this.saveId);
    if (!row) throw new Error(`There is no save ${this.saveId}.`);
    const snapshot = this.snapshots.latestUpTo(row.position);
    let { state } = snapshot;
    for (let step = snapshot.step + 1; step <= row.position; step++) {
      state = applyPatch(state, this.steps.patches(step).forward);
    }
    return { ...row, state, lastStep: this.steps.last() };
  }
}
