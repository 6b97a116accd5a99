import type { Language } from '../../shared/core/text.ts';
import { BadFile, reject } from '../../shared/files/bad-file.ts';
import { causesFrom, type Problem, warningAt } from '../../shared/files/problem.ts';
import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/host/keepsake.ts';
import * as fr from '../../shared/locales/fr/host/keepsake.ts';
import { Archive } from '../features/archive/archive.ts';
import { archiveCause } from '../features/archive/causes.ts';
import { gameManifestSchema, MANIFEST } from '../features/archive/format.ts';
import { keepsakeOf } from '../features/replay/keepsake.ts';
import { Recording } from '../features/replay/recording.ts';
import { GAMES } from '../games.ts';

const cause = causesFrom(catalogue({ en, fr }).cause);

/** The keepsake of an exported game. Throws BadFile. */
export async function keepsakeOfFile(
  bytes: Uint8Array,
  format: 'html' | 'png',
  language: Language,
  warnings: Problem[],
): Promise<Uint8Array> {
  const archive = new Archive(bytes);
  if (archive.kind !== 'game') reject(cause('notGame'));
  const transcript = archive.transcript(archive.read(MANIFEST, gameManifestSchema).saveId);
  try {
    const recording = Recording.of(GAMES, transcript) ?? reject(archiveCause('newerGame'));
    const { entry, lastState, isOver } = recording;
    entry.shapes.state?.parse(lastState);
    if (isOver && entry.replay.showsSecrets(lastState)) warnings.push(warningAt([], cause('spoils')));
    return await keepsakeOf(recording, format, language);
  } catch (error) {
    if (error instanceof BadFile) throw error;
    return reject(archiveCause('unplayable'));
  }
}
