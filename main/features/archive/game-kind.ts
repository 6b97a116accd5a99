import { randomUUID } from 'node:crypto';
import type { LocalText } from '../../../shared/core/text.ts';
import type { Affected } from '../../../shared/routes/archive.ts';
import { hostMessage, refuse } from '../../rpc/refusal.ts';
import { readTranscript, type Transcript } from '../../store/transcripts.ts';
import type { Services } from '../feature.ts';
import type { Archive } from './archive.ts';
import { markGameAsCopy } from './copies.ts';
import { ARCHIVE_FORMAT_VERSION, gameManifestSchema, MANIFEST } from './format.ts';
import { picturesIn, storeGame } from './games.ts';
import { type Arrival, type Contents, type GameClaims, type KindHandler, takes } from './kinds.ts';
import { newerGame } from './newer.ts';

/** The host, with the file that it is taking in. */
type Intake = Services & { archive: Archive };

export function storePictures({ archive, pictures }: Intake, hashes: readonly string[]): void {
  for (const hash of hashes) {
    const bytes = pictures.has(hash) ? null : archive.picture(hash);
    if (bytes) pictures.put(bytes);
  }
}

export function storeGameWithPictures(intake: Intake, transcript: Transcript): LocalText {
  const { title } = storeGame(intake, transcript);
  storePictures(intake, picturesIn(intake, transcript));
  return title;
}

/** Null if it is not here. */
export function gameAffected({ store }: Services, transcript: Transcript): Affected | null {
  const here = readTranscript(store, transcript.id);
  const name = store.saves.list().find(({ id }) => id === transcript.id)?.summary.title;
  if (!here || !name) return null;
  return {
    kind: 'game',
    id: here.id,
    name,
    newer: newerGame(here, transcript),
    here: hostMessage('campaign.stands.game', { count: here.position }),
    file: hostMessage('campaign.stands.game', { count: transcript.position }),
    parties: [],
  };
}

function gameContents({ store }: Services, saveId: string): Contents {
  const { summary } = store.saves.list().find(({ id }) => id === saveId) ?? refuse('host.noSuchSave');
  return {
    title: summary.title,
    entries: { [MANIFEST]: { formatVersion: ARCHIVE_FORMAT_VERSION, kind: 'game', saveId } },
    saveIds: [saveId],
    pictures: [],
  };
}

function gameArrival(intake: Intake, claims: GameClaims): Arrival {
  const { store, archive } = intake;
  const { saveId } = archive.read(MANIFEST, gameManifestSchema);
  const transcript = archive.transcript(saveId);
  const affected = gameAffected(intake, transcript);
  return {
    clash: affected?.name ?? null,
    affected: affected ? [affected] : [],
    cannotReplace: claims.refuseReplacing(transcript),
    store(choice) {
      if (affected && !takes(choice, affected)) return { id: saveId, title: affected.name };
      const id = choice === 'copy' ? randomUUID() : saveId;
      // A seal set on another laptop paid the heroes there. Those here are still owed.
      const sealed = transcript.sealed && !claims.isClaimed(id);
      const title = storeGameWithPictures(intake, { ...transcript, id, sealed });
      if (choice === 'copy') markGameAsCopy(store, id);
      return { id, title };
    },
  };
}

export function gameKind(services: Services, claims: GameClaims): KindHandler {
  return {
    contents: (saveId) => gameContents(services, saveId),
    arrival: (archive) => gameArrival({ ...services, archive }, claims),
  };
}
