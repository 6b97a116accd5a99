import { z } from 'zod';
import { type LocalText, localTextSchema } from '../../../core/text.ts';
import type { Problem } from '../../../files/problem.ts';
import {
  type CampaignDefinition,
  campaignDefinitionSchema,
  scenarioIdsOf,
} from '../../campaign/definition.ts';
import { readCampaign } from '../../campaign/read-definition.ts';
import { type Scenario, scenarioSchema } from '../../model/scenario/schema.ts';

export type WorkKind = 'scenario' | 'campaign';

/** An installed file that no longer passes, as when a pack that it needs has been removed. */
export interface Unplayable {
  kind: WorkKind;
  id: string;
  title: LocalText;
  problems: Problem[];
}

/** Scenarios and campaigns by id, in the order in which they are shown. */
export interface Shelf {
  scenarios: Map<string, Scenario>;
  campaigns: Map<string, CampaignDefinition>;
}

export interface CampaignShelf {
  campaigns: Map<string, CampaignDefinition>;
  unplayable: Unplayable[];
}

type Files = readonly { id: string; bytes: Uint8Array }[];

const byId = <Entry extends { id: string }>(entries: Entry[]): Map<string, Entry> =>
  new Map(entries.map((entry) => [entry.id, entry]));

/** What ships has been checked by its tests, so it is only parsed. */
export function shippedShelf(textByPath: Readonly<Record<string, string>>): Shelf {
  function parsed<Value>(ending: string, schema: z.ZodType<Value>): Value[] {
    const files = Object.entries(textByPath).filter(([path]) => path.endsWith(ending));
    return files.flatMap(([, text]) => schema.safeParse(JSON.parse(text)).data ?? []);
  }
  const scenarios = byId(
    parsed('.scenario.json', scenarioSchema).sort((a, b) => Number(b.tutorial) - Number(a.tutorial)),
  );
  const campaigns = parsed('.campaign.json', campaignDefinitionSchema).filter((campaign) =>
    scenarioIdsOf(campaign).every((id) => scenarios.has(id)),
  );
  return { scenarios, campaigns: byId(campaigns) };
}

/** The id stands in for a title that cannot be read. */
export function titleIn(bytes: Uint8Array, id: string): LocalText {
  try {
    return z.object({ title: localTextSchema }).parse(JSON.parse(new TextDecoder().decode(bytes))).title;
  } catch {
    return { en: id };
  }
}

/** A later version may ship something under an id that a player has used, and then hides the player's. */
export function withInstalledCampaigns(
  shipped: Shelf,
  files: Files,
  scenarioIds: readonly string[],
): CampaignShelf {
  const campaigns = new Map(shipped.campaigns);
  const unplayable: Unplayable[] = [];
  for (const { id, bytes } of files.filter((file) => !campaigns.has(file.id))) {
    const { campaign, problems } = readCampaign(bytes, scenarioIds);
    if (campaign) campaigns.set(id, campaign);
    else unplayable.push({ kind: 'campaign', id, title: titleIn(bytes, id), problems });
  }
  return { campaigns, unplayable };
}

/** For those who may not import a game. */
export type { CampaignDefinition };
