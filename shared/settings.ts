import { z } from 'zod';
import { languageSchema } from './core/text.ts';
import { SCALES } from './scale.ts';

export const scaleSchema = z.literal(SCALES);

const percent = z.int().min(0).max(100);

export const settingsSchema = z.strictObject({
  language: languageSchema,
  scale: scaleSchema,
  sound: z.boolean(),
  effectsVolume: percent,
  ambienceVolume: percent,
});
export type Settings = z.infer<typeof settingsSchema>;
