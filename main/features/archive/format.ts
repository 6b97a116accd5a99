import { z } from 'zod';
import { messageSchema } from '../../../shared/core/message.ts';
import { idSchema } from '../../../shared/core/names.ts';
import { archiveKindSchema } from '../../../shared/routes/archive.ts';

/** An exported file is a zip of these entries. */
export const MANIFEST = 'export.json';
export const gamePath = (saveId: string): string => `games/${saveId}.json`;
export const picturePath = (hash: string): string => `pictures/${hash}`;

export const ARCHIVE_FORMAT_VERSION = 1;
export const MAX_STEPS = 100_000;

export const versioned = { formatVersion: z.literal(ARCHIVE_FORMAT_VERSION) };

/** The rest of a manifest depends on its kind. */
export const manifestHeadSchema = z.looseObject({ ...versioned, kind: archiveKindSchema });

export const gameManifestSchema = z.strictObject({ ...versioned, kind: z.literal('game'), saveId: idSchema });

const path = z
  .string()
  .startsWith('/')
  .refine((pointer) => !/\/(__proto__|constructor|prototype)(\/|$)/.test(pointer));

/** With no `copy`, a state can grow no faster than the file that describes it. */
const operationSchema = z.discriminatedUnion('op', [
  z.strictObject({ op: z.literal('add'), path, value: z.unknown() }),
  z.strictObject({ op: z.literal('replace'), path: path.or(z.literal('')), value: z.unknown() }),
  z.strictObject({ op: z.literal('remove'), path }),
]);

const stepSchema = z.strictObject({
  side: z.string().max(80),
  exposed: z.enum(['roll', 'reveal']).nullable(),
  seed: z.int().nullable(),
  events: z.array(messageSchema.loose()),
  patch: z.array(operationSchema),
});

export const transcriptSchema = z
  .strictObject({
    id: idSchema,
    game: z.string().max(80),
    stateVersion: z.int(),
    position: z.int().min(0),
    sealed: z.boolean(),
    firstState: z.record(z.string(), z.unknown()),
    steps: z.array(stepSchema).min(1).max(MAX_STEPS),
    notes: z.array(z.strictObject({ afterStep: z.int().min(0), message: messageSchema })).max(MAX_STEPS),
  })
  .refine(({ position, steps }) => position < steps.length, { path: ['position'] });
