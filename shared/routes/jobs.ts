import { z } from 'zod';
import { none } from './common.ts';

export const JOB_KINDS = [
  'reading',
  'previewing',
  'installing',
  'generating',
  'exporting',
  'printing',
  'keepsake',
  'checking',
] as const;
export type JobKind = (typeof JOB_KINDS)[number];

/** Long work that the host's window is waiting for. `share` runs from 0 to 1, and is null until it is known. */
export const jobSchema = z.strictObject({
  kind: z.enum(JOB_KINDS),
  share: z.number().nullable(),
  canCancel: z.boolean(),
});
export type Job = z.infer<typeof jobSchema>;

export const jobRoutes = {
  /** Each request that waits for long work is then refused with `host.cancelled`, and has changed nothing. */
  'jobs.cancel': { request: none, reply: none },
} as const;

/** The requests that may take seconds. The game goes on meanwhile. */
export const LONG_ROUTES: readonly string[] = [
  'library.open',
  'library.install',
  'library.confirm',
  'library.export',
  'library.generate',
  'import.preview',
  'import.chooseScene',
  'import.picture',
  'import.keepPicture',
  'print.sheets',
  'replay.keepsake',
];
