import { type GameSummary, gameSummarySchema } from '../../../shared/core/game.ts';
import { BadFile, reject } from '../../../shared/files/bad-file.ts';
import { CONVERSION, converted } from '../../store/conversion.ts';
import { sqliteCodeOf } from '../../store/failures.ts';
import { type Transcript, writeTranscript } from '../../store/transcripts.ts';
import type { GameEntry, Services } from '../feature.ts';
import { archiveCause } from './causes.ts';
import { canBeWorded } from './wording.ts';

/** Far beyond what the longest real game takes, so that a hostile history cannot hang the app. */
const REPLAY_LIMIT_MS = 60_000;

function entryOf({ games }: Services, { game: id, stateVersion }: Transcript): GameEntry {
  const entry = games.find(({ game }) => game.id === id);
  if (!entry || stateVersion > entry.game.stateVersion) reject(archiveCause('newerGame'));
  return entry;
}

const HASH = /(?<=")[0-9a-f]{64}(?=")/g;

/** Those that the game began with, and any that a step brought in, even one that is now undone. */
export function picturesIn({ games }: Services, { game: id, firstState, steps }: Transcript): string[] {
  const first = games.find(({ game }) => game.id === id)?.picturesIn(firstState) ?? [];
  return [...new Set([...first, ...steps.flatMap(({ patch }) => JSON.stringify(patch).match(HASH) ?? [])])];
}

/** Writes a stranger's game, provided that every step applies and that where it stands can be shown. */
export function storeGame(services: Services, transcript: Transcript): GameSummary {
  const { game, shapes } = entryOf(services, transcript);
  const deadline = Date.now() + REPLAY_LIMIT_MS;
  function beforeStep(): void {
    if (Date.now() > deadline) throw new RangeError('The history takes too long to replay.');
  }
  try {
    const isOlder = transcript.stateVersion < game.stateVersion;
    const current = isOlder ? converted(transcript, game, beforeStep) : transcript;
    if (!current) reject(archiveCause('olderGame'));
    // The first state of a game that has been converted is in an older shape, but must still name its pictures.
    if (!current.steps.some(({ side }) => side === CONVERSION)) shapes.state?.parse(current.firstState);
    picturesIn(services, current);
    const events = transcript.steps.flatMap((step) => step.events);
    shapes.event.array().parse(events);
    const lines = [...events, ...transcript.notes.map(({ message }) => message)];
    if (!lines.every(canBeWorded)) throw new TypeError('A line of the log cannot be worded.');
    return writeTranscript(services.store, current, {
      beforeStep,
      summaryOf(state) {
        shapes.state?.parse(state);
        const view = game.view(state, game.sharedSeat);
        shapes.view.parse(view);
        game.botSeat(state);
        return gameSummarySchema.parse(game.summary(state));
      },
    });
  } catch (error) {
    if (error instanceof BadFile || sqliteCodeOf(error)) throw error;
    return reject(archiveCause('unplayable'));
  }
}
