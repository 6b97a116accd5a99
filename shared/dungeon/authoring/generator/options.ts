import { z } from 'zod';

export const MIN_SIZE = 18;
export const MAX_SIZE = 256;
export const DEFAULT_SIZE = 30;
export const MAX_SEED = 2 ** 31 - 1;

export const generatorOptionsSchema = z.strictObject({
  seed: z.int().min(0).max(MAX_SEED),
  /** About how many cells a side. */
  size: z.int().min(MIN_SIZE).max(MAX_SIZE),
  outdoor: z.boolean(),
  level: z.int().min(1).max(6),
});
export type GeneratorOptions = z.infer<typeof generatorOptionsSchema>;
