import { z } from 'zod';
import { languageSchema } from './core/text.ts';
import { SCALES } from './scale.ts';

export const scaleSchema = z.literal(SCALES);

export const settingsSchema = z.strictObject({
  language: languageSchema,
  scale: scaleSchema,
  sound: z.boolean(),
});
export type Settings = z.infer<typeof settingsSchema>;
