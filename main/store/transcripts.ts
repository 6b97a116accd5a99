import type { Database } from 'better-sqlite3';
import type { GameSummary } from '../../shared/core/game.ts';
import type { Message } from '../../shared/core/message.ts';
import { Notes } from './notes.ts';
import { pack } from './packed-json.ts';
import { applyPatch, diff, type Patch } from './patch.ts';
import { Snapshots } from './snapshots.ts';
import { type StepFacts, Steps } from './steps.ts';
import type { Store } from './store.ts';

/** A save with its whole history, as plain JSON. Step 0 is the start, and changes nothing. */
export interface Transcript {
  id: string;
  game: string;
  stateVersion: number;
  position: number;
  sealed: boolean;
  firstState: object;
  steps: (StepFacts & { patch: Patch })[];
  notes: { afterStep: number; message: Message }[];
}

export function readTranscript({ database, saves }: Store, id: string): Transcript | undefined {
  const header = saves.header(id);
  if (!header) return undefined;
  const { head, steps, notes, isSealed } = saves.open(id);
  const numbers = Array.from({ length: head.lastStep + 1 }, (_, step) => step);
  return {
    id,
    ...header,
    position: head.position,
    sealed: isSealed,
    firstState: new Snapshots(database, id).firstState,
    steps: numbers.map((step) => ({ ...steps.facts(step), patch: steps.patches(step).forward })),
    notes: numbers.flatMap((afterStep) => notes.after(afterStep).map((message) => ({ afterStep, message }))),
  };
}

/** Keeps the row of a save that is there already, and so whatever is tied to it. */
function startAfresh(database: Database, { id, game, stateVersion, position, firstState }: Transcript): void {
  database
    .prepare(
      `INSERT INTO saves (id, game, state_version, position, revision, summary, saved_at)
       VALUES (?, ?, ?, ?, 0, '', ?)
       ON CONFLICT (id) DO UPDATE SET game = excluded.game, state_version = excluded.state_version,
         position = excluded.position, revision = revision + 1, saved_at = excluded.saved_at`,
    )
    .run(id, game, stateVersion, position, Date.now());
  for (const table of ['first_states', 'steps', 'notes', 'seals']) {
    database.prepare(`DELETE FROM ${table} WHERE save_id = ?`).run(id);
  }
  database.prepare('INSERT INTO first_states (save_id, state) VALUES (?, ?)').run(id, pack(firstState));
}

/** Either stops the write by throwing. */
export interface Inspector {
  beforeStep(): void;
  summaryOf(current: object): GameSummary;
}

/** Patches for undo and snapshots are worked out here, so they agree with the steps whoever wrote those. */
export function writeTranscript(
  { database, saves }: Store,
  transcript: Transcript,
  inspector: Inspector,
): GameSummary {
  const { id, position } = transcript;
  return database.transaction(() => {
    startAfresh(database, transcript);
    const steps = new Steps(database, id);
    const snapshots = new Snapshots(database, id);
    let state = snapshots.firstState;
    let current = state;
    for (const [step, { patch, ...facts }] of transcript.steps.entries()) {
      inspector.beforeStep();
      const before = state;
      const forward = step === 0 ? [] : patch;
      state = applyPatch(before, forward);
      steps.write(step, facts, { forward, inverse: diff(state, before) });
      if (step > 0) snapshots.writeIfDue(step, state);
      if (step === position) current = state;
    }
    const notes = new Notes(database, id);
    for (const { afterStep, message } of transcript.notes) notes.add(afterStep, message);
    if (transcript.sealed) saves.seal(id);

    const summary = inspector.summaryOf(current);
    database.prepare('UPDATE saves SET summary = ? WHERE id = ?').run(JSON.stringify(summary), id);
    return summary;
  })();
}
