import type { Database } from 'better-sqlite3';
import { pack, unpack } from './packed-json.ts';
import { applyPatch, diff } from './patch.ts';

/** Loading applies fewer than this many steps to a snapshot, however long the game. */
export const STEPS_PER_SNAPSHOT = 100;

/**
 * One save's snapshots. Each is a patch on the first state, so what never changes,
 * such as the scenario and the content, is written once.
 */
export class Snapshots {
  readonly firstState: object;

  constructor(
    private readonly database: Database,
    private readonly saveId: string,
  ) {
    const query = 'SELECT state FROM first_states WHERE save_id = ?';
    const bytes = database.prepare<[string], Buffer>(query).pluck().get(saveId);
    if (!bytes) throw new Error(`Save ${saveId} has no first state.`);
    this.firstState = unpack(bytes);
  }

  latestUpTo(step: number): { step: number; state: object } {
    const row = this.database
      .prepare<[string, number], { step: number; patch: Buffer }>(
        'SELECT step, patch FROM snapshots WHERE save_id = ? AND step <= ? ORDER BY step DESC LIMIT 1',
      )
      .get(this.saveId, step);
    if (!row) return { step: 0, state: this.firstState };
    return { step: row.step, state: applyPatch(this.firstState, unpack(row.patch)) };
  }

  writeIfDue(step: number, state: object): void {
    if (step % STEPS_PER_SNAPSHOT !== 0) return;
    this.database
      .prepare('INSERT INTO snapshots (save_id, step, patch) VALUES (?, ?, ?)')
      .run(this.saveId, step, pack(diff(this.firstState, state)));
  }
}
