import { strToU8, type Zippable, zipSync } from 'fflate';
import { fileNameFor } from '../../../shared/files/file-name.ts';
import type { ReplyOf } from '../../../shared/protocol.ts';
import type { ArchiveKind } from '../../../shared/routes/archive.ts';
import { refuse } from '../../rpc/refusal.ts';
import { readTranscript } from '../../store/transcripts.ts';
import type { Services } from '../feature.ts';
import { gamePath, picturePath } from './format.ts';
import { picturesIn } from './games.ts';
import type { Contents } from './kinds.ts';

export function exportArchive(
  services: Services,
  kind: ArchiveKind,
  contents: Contents,
): ReplyOf<'archive.export'> {
  const { store, pictures, settings } = services;
  const entries: Zippable = {};
  for (const [name, value] of Object.entries(contents.entries))
    entries[name] = strToU8(JSON.stringify(value));
  const hashes = [...contents.pictures];
  for (const saveId of contents.saveIds) {
    const transcript = readTranscript(store, saveId) ?? refuse('host.noSuchSave');
    entries[gamePath(saveId)] = strToU8(JSON.stringify(transcript));
    hashes.push(...picturesIn(services, transcript));
  }
  // Pictures are compressed already.
  for (const [hash, bytes] of pictures.gather(hashes)) entries[picturePath(hash)] = [bytes, { level: 0 }];
  const name = `${fileNameFor(contents.title, settings.get().language)}.oubliette-${kind}`;
  return { name, bytes: zipSync(entries) };
}
