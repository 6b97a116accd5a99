import { z } from 'zod';
import { localTextSchema } from '../../core/text.ts';
import { iconSchema, idSchema, pictureSchema } from '../model/content/basics.ts';

export const CAMPAIGN_FORMAT_VERSION = 1;
export const MAX_CHAPTERS = 30;

export const chapterSchema = z.strictObject({
  /** One scenario, or the two of an epic adventure (V9.9). */
  scenarios: z.array(idSchema).min(1).max(2),
  /** In place of its first scenario's title. */
  title: localTextSchema.optional(),
  /** Read in town, before setting out. */
  story: localTextSchema.optional(),
});
export type Chapter = z.infer<typeof chapterSchema>;

/** A `*.campaign.json` file: scenarios chained into one story. */
export const campaignDefinitionSchema = z.strictObject({
  $schema: z.string().optional(),
  formatVersion: z.literal(CAMPAIGN_FORMAT_VERSION),
  id: idSchema,
  version: z.string().min(1).max(32),
  title: localTextSchema,
  author: z.string().min(1),
  licence: z.string().min(1),
  /** Shown before play, so it spoils nothing. */
  summary: localTextSchema,
  icon: iconSchema.optional(),
  cover: pictureSchema.optional(),
  /** The name of the town that the party comes back to. */
  town: localTextSchema.optional(),
  story: z.strictObject({ intro: localTextSchema, ending: localTextSchema }),
  chapters: z.array(chapterSchema).min(1).max(MAX_CHAPTERS),
});
export type CampaignDefinition = z.infer<typeof campaignDefinitionSchema>;

export const isEpic = (chapter: Chapter): boolean => chapter.scenarios.length === 2;

/** Each scenario once, in the order of play. */
export function scenarioIdsOf(definition: CampaignDefinition): string[] {
  return [...new Set(definition.chapters.flatMap((chapter) => chapter.scenarios))];
}
