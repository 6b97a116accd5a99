import { z } from 'zod';

/** A JSON Schema for text editors. It describes a file as written, where a key with a default may be left out. */
export function editorSchema(title: string, schema: z.ZodType): Record<string, unknown> {
  const described = z.toJSONSchema(schema, { io: 'input', target: 'draft-07', reused: 'ref' });
  return { title, allowComments: true, allowTrailingCommas: true, ...described };
}
