import { z } from 'zod';
import { idSchema } from '../../../../../shared/core/names.ts';
import { MAX_CHAPTERS } from '../../../../../shared/dungeon/campaign/definition.ts';
import { campaignSchema, rosterHeroSchema } from '../../../../../shared/dungeon/campaign/records.ts';
import { scenarioSchema } from '../../../../../shared/dungeon/model/scenario/schema.ts';
import { versioned } from '../../../archive/format.ts';

/** Beside a campaign, its heroes who have been laid to rest. A file may lack it. */
export const BURIED = 'buried.json';

export const heroManifestSchema = z.strictObject({
  ...versioned,
  kind: z.literal('hero'),
  hero: rosterHeroSchema,
});

export const campaignManifestSchema = z.strictObject({
  ...versioned,
  kind: z.literal('campaign'),
  campaign: campaignSchema,
  heroes: z.array(rosterHeroSchema).max(8),
  scenarios: z.array(scenarioSchema).max(MAX_CHAPTERS * 2),
  saveIds: z.array(idSchema).max(MAX_CHAPTERS * 2),
});
export type CampaignManifest = z.infer<typeof campaignManifestSchema>;

export const buriedSchema = z.strictObject({ ...versioned, heroes: z.array(rosterHeroSchema).max(1000) });
