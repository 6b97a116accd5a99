import type { GameSummary } from '../../shared/core/game.ts';
import type { Message } from '../../shared/core/message.ts';
import { backUpBefore } from './backups/before-migration.ts';
import { BackupFolder } from './backups/folder.ts';
import { applyPatch, diff } from './patch.ts';
import type { Store } from './store.ts';
import { readTranscript, type Transcript, writeTranscript } from './transcripts.ts';

/** The side of the step that converts a state. Undo stops there, as today's rules cannot read what came before. */
export const CONVERSION = '#conversion';

const NOTE: Message = { key: 'log.host.converted' };

export interface Converter {
  stateVersion: number;
  convert?(state: object, fromVersion: number): object | null;
}

/**
 * The same game with one more step, which brings its state up to date, or null if that cannot be done.
 * The steps before it stay as they were played. Those that could be redone go.
 */
export function converted(old: Transcript, game: Converter, beforeStep = (): void => {}): Transcript | null {
  if (!game.convert) return null;
  const played = old.steps.slice(0, old.position + 1);
  let before = old.firstState;
  for (const { patch } of played.slice(1)) {
    beforeStep();
    before = applyPatch(before, patch);
  }
  const after = game.convert(structuredClone(before), old.stateVersion);
  if (!after) return null;
  const position = old.position + 1;
  return {
    ...old,
    stateVersion: game.stateVersion,
    position,
    steps: [
      ...played,
      { side: CONVERSION, exposed: null, seed: null, events: [], patch: diff(before, after) },
    ],
    notes: [...old.notes, { afterStep: position, message: NOTE }],
  };
}

/** Converts a save in one transaction, after a backup. `summaryOf` stops it by throwing. False if it cannot be done. */
export function convertSave(
  store: Store,
  id: string,
  game: Converter,
  summaryOf: (state: object) => GameSummary,
): boolean {
  const old = readTranscript(store, id);
  const transcript = old && converted(old, game);
  if (!transcript) return false;
  // The first such backup holds every save of the older version.
  const migration = `${transcript.game}-${game.stateVersion}`;
  const hasBackup = new BackupFolder(store.database.name).list().some(({ before }) => before === migration);
  if (!hasBackup) backUpBefore(migration, store.database);
  writeTranscript(store, transcript, { beforeStep() {}, summaryOf });
  return true;
}
