import { z } from 'zod';
import { type Corrections, correctionsSchema } from '../../../shared/dungeon/authoring/import/corrections.ts';
import { keep, recall } from '../../host/keys.ts';

// Corrections are kept by their file's hash, so that they are there again however the preview was left.

const STORAGE_KEY = 'oubliette.corrections';
const MOST_MAPS = 10;

const keptSchema = z.object({
  version: z.literal(1),
  /** The latest last. */
  maps: z.array(z.object({ hash: z.string(), corrections: correctionsSchema })),
});
type Kept = z.infer<typeof keptSchema>;

function keptMaps(): Kept['maps'] {
  try {
    return keptSchema.parse(JSON.parse(recall(STORAGE_KEY) ?? '')).maps;
  } catch {
    return [];
  }
}

export function keptCorrections(hash: string): Corrections | undefined {
  return keptMaps().find((map) => map.hash === hash)?.corrections;
}

export function keepCorrections(hash: string, corrections: Corrections | undefined): void {
  const others = keptMaps().filter((map) => map.hash !== hash);
  const maps = corrections ? [...others, { hash, corrections }] : others;
  keep(STORAGE_KEY, JSON.stringify({ version: 1, maps: maps.slice(-MOST_MAPS) } satisfies Kept));
}
