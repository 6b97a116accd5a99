import { randomUUID } from 'node:crypto';
import { fileNameFor } from '../../../shared/files/file-name.ts';
import type { replayRoutes } from '../../../shared/routes/replay.ts';
import { JobThread } from '../../jobs/job-thread.ts';
import { refuse } from '../../rpc/refusal.ts';
import { readTranscript, writeTranscript } from '../../store/transcripts.ts';
import { markGameAsCopy } from '../archive/copies.ts';
import type { HandlersOf, Services } from '../feature.ts';
import type { KeepsakeJobs } from './keepsake-worker.ts';
import { Recording } from './recording.ts';

const keepsakeThread = new JobThread<KeepsakeJobs>(() => import('./keepsake-worker.ts?program'));

export function replayHandlers(services: Services): HandlersOf<typeof replayRoutes> {
  const { games, store, openGame, pictures, settings, waits } = services;
  /** Only the one that was last opened is kept. */
  let kept: Recording | undefined;

  function read(saveId: string): Recording {
    const transcript = readTranscript(store, saveId) ?? refuse('host.noSuchSave');
    kept = Recording.of(games, transcript) ?? refuse('host.newerSave');
    return kept;
  }

  const recordingOf = (saveId: string): Recording => (kept?.transcript.id === saveId ? kept : read(saveId));

  const showsSecrets = ({ entry, lastState }: Recording): boolean => entry.replay.showsSecrets(lastState);

  function seen(saveId: string, step: number, withSecrets: boolean) {
    const recording = recordingOf(saveId);
    if (withSecrets && !showsSecrets(recording)) refuse('host.noSuchSeat');
    return {
      ...(recording.at(step, withSecrets) ?? refuse('host.badRequest')),
      replay: recording.entry.replay,
    };
  }

  /** The later steps stay for Redo, which also gives any other move fresh dice. */
  function copyAt({ transcript, firstStep, entry }: Recording, step: number): string {
    const position = firstStep + step;
    if (position > transcript.position) refuse('host.badRequest');
    const copy = {
      ...transcript,
      id: randomUUID(),
      position,
      sealed: false,
      steps: transcript.steps.slice(0, transcript.position + 1),
      notes: transcript.notes.filter(({ afterStep }) => afterStep <= position),
    };
    writeTranscript(store, copy, { beforeStep() {}, summaryOf: (state) => entry.game.summary(state) });
    markGameAsCopy(store, copy.id);
    return copy.id;
  }

  return {
    'replay.open': ({ saveId }) => {
      const recording = read(saveId);
      const { entry, lastState, isOver } = recording;
      const steps = recording.publicSteps();
      return {
        game: entry.game.id,
        isOver,
        showsSecrets: showsSecrets(recording),
        story: entry.replay.story(steps, lastState),
        trails: entry.replay.trails?.(steps, lastState) ?? null,
      };
    },
    'replay.step': ({ saveId, step, withSecrets }) => {
      const { state, events, replay } = seen(saveId, step, withSecrets);
      return { view: replay.view(state, withSecrets), events: events.map((event) => ({ ...event })) };
    },
    'replay.picture': async ({ saveId, step, withSecrets, id }) => {
      const { state, replay } = seen(saveId, step, withSecrets);
      const cut = recordingOf(saveId).entry.game.picture(state, replay.seatFor(withSecrets), id);
      const bytes = cut && (await pictures.cut(cut));
      return { bytes: bytes && new Uint8Array(bytes) };
    },
    'replay.playOn': ({ saveId, step }) => openGame.open(copyAt(recordingOf(saveId), step)),
    'replay.keepsake': async ({ saveId, format }) => {
      const recording = recordingOf(saveId);
      const { language } = settings.get();
      const { title } = recording.entry.game.summary(recording.lastState);
      const bytes = await waits.during('keepsake', (running) =>
        keepsakeThread.run('keepsake', { transcript: recording.transcript, format, language }, running),
      );
      return { name: `${fileNameFor(title, language)}.${format}`, bytes };
    },
  };
}
