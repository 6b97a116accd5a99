import { z } from 'zod';
import { messageSchema } from '../core/message.ts';
import { idSchema } from '../core/names.ts';
import { localTextSchema } from '../core/text.ts';
import { none, problemSchema } from './common.ts';

export const ARCHIVE_KINDS = ['game', 'hero', 'campaign'] as const;
export const archiveKindSchema = z.enum(ARCHIVE_KINDS);
export type ArchiveKind = z.infer<typeof archiveKindSchema>;

/** Which side has gone further. `both`: each has something that the other lacks, or nothing tells. */
const newerSchema = z.enum(['file', 'here', 'both', 'same']);
export type Newer = z.infer<typeof newerSchema>;

/** Something that a file holds and that is here already, with where each side stands. */
const affectedSchema = z.strictObject({
  kind: archiveKindSchema,
  id: z.string(),
  name: localTextSchema,
  newer: newerSchema,
  here: messageSchema,
  file: messageSchema,
  /** The other campaigns here that a hero plays in. */
  parties: z.array(localTextSchema),
});
export type Affected = z.infer<typeof affectedSchema>;

/** `newer` takes only what is newer in the file, and `replace` takes everything. */
const onClashSchema = z.enum(['ask', 'newer', 'replace', 'copy']);
export type OnClash = z.infer<typeof onClashSchema>;

export const archiveRoutes = {
  /** The ids of the saved games that came in as copies. */
  'archive.copies': { request: none, reply: z.array(z.string()) },
  'archive.export': {
    request: z.strictObject({ id: idSchema, kind: archiveKindSchema }),
    reply: z.strictObject({ name: z.string(), bytes: z.instanceof(Uint8Array) }),
  },
  /** What is there already first gives `clash`: ask the player, then send it again. */
  'archive.import': {
    request: z.strictObject({ bytes: z.instanceof(Uint8Array), onClash: onClashSchema }),
    reply: z.discriminatedUnion('outcome', [
      z.strictObject({
        outcome: z.literal('imported'),
        kind: archiveKindSchema,
        id: z.string(),
        title: localTextSchema,
      }),
      z.strictObject({
        outcome: z.literal('clash'),
        kind: archiveKindSchema,
        title: localTextSchema,
        /** Why only a copy will do. */
        cannotReplace: messageSchema.nullable(),
        affected: z.array(affectedSchema),
        /** What else `newer` would do. */
        caveat: messageSchema.nullable(),
      }),
      z.strictObject({ outcome: z.literal('refused'), problems: z.array(problemSchema) }),
    ]),
  },
} as const;
