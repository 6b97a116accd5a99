import type { Database, Statement } from 'better-sqlite3';
import type { Message } from '../../shared/core/message.ts';
import { pack, unpack } from './packed-json.ts';
import type { Patches } from './patch.ts';

export interface StepFacts {
  events: Message[];
  side: string;
  exposed: 'roll' | 'reveal' | null;
  /** The seed that the host gave the game for this step, if it gave one. */
  seed: number | null;
}

type StepRow = Omit<StepFacts, 'events'> & { events: Buffer; patches: Buffer };

/** The rows of one save's steps. */
export class Steps {
  /** Prepared once, as each page of the log reads many rows. */
  private readonly selectRow: Statement<[string, number], StepRow>;
  private readonly selectEvents: Statement<[string, number, number], Buffer>;
  private readonly deleteFrom: Statement<[string, number]>;
  private readonly insertRow: Statement;

  constructor(
    private readonly database: Database,
    private readonly saveId: string,
  ) {
    this.selectRow = database.prepare(
      'SELECT side, exposed, seed, events, patches FROM steps WHERE save_id = ? AND step = ?',
    );
    this.selectEvents = database
      .prepare<[string, number, number], Buffer>(
        'SELECT events FROM steps WHERE save_id = ? AND step BETWEEN ? AND ? ORDER BY step',
      )
      .pluck();
    this.deleteFrom = database.prepare('DELETE FROM steps WHERE save_id = ? AND step >= ?');
    this.insertRow = database.prepare(
      'INSERT INTO steps (save_id, step, side, exposed, seed, events, patches) VALUES (?, ?, ?, ?, ?, ?, ?)',
    );
  }

  last(): number {
    const query = 'SELECT max(step) FROM steps WHERE save_id = ?';
    return Number(this.database.prepare(query).pluck().get(this.saveId));
  }

  facts(step: number): StepFacts {
    const { side, exposed, seed, events } = this.row(step);
    return { side, exposed, seed, events: unpack(events) };
  }

  /** The events of each step from the first to the last. */
  eventsBetween(first: number, last: number): Message[][] {
    const rows = this.selectEvents.all(this.saveId, first, last);
    if (rows.length <= last - first) throw new Error(`Save ${this.saveId} lacks a step before ${last + 1}.`);
    return rows.map((row) => unpack(row));
  }

  patches(step: number): Patches {
    return unpack(this.row(step).patches);
  }

  /** Writes a step in place of all those from that number on. Their snapshots go with them. */
  write(step: number, { side, exposed, seed, events }: StepFacts, patches: Patches): void {
    this.deleteFrom.run(this.saveId, step);
    this.insertRow.run(this.saveId, step, side, exposed, seed, pack(events), pack(patches));
  }

  private row(step: number): StepRow {
    const row = this.selectRow.get(this.saveId, step);
    if (!row) throw new Error(`Save ${this.saveId} has no step ${step}.`);
    return row;
  }
}
