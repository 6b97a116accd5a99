import { z } from 'zod';

/** One row of a table of conditions, targets or actions. Its `kind` is stored in saves and packs. */
export const kind = <Kind extends string, Shape extends z.ZodRawShape>(name: Kind, shape: Shape) =>
  z.strictObject({ kind: z.literal(name), ...shape });
