import { z } from 'zod';
import type { CampaignDefinition } from '../../campaign/definition.ts';
import { idSchema } from '../../model/content/basics.ts';
import type { Scenario } from '../../model/scenario/schema.ts';
import { actionsOf } from '../scenario/checks/known-names.ts';

export const BUNDLE_FORMAT_VERSION = 1;
export const MANIFEST_PATH = 'oubliette.json';

/** Says what a bundle holds. Author, licence, version and cover stand once, in the file that it names. */
export const manifestSchema = z.strictObject({
  formatVersion: z.literal(BUNDLE_FORMAT_VERSION),
  kind: z.enum(['scenario', 'campaign']),
  id: idSchema,
});

export const scenarioPath = (id: string): string => `scenarios/${id}.scenario.json`;
export const campaignPath = (id: string): string => `${id}.campaign.json`;

/** The author and licence of an imported map, until someone fills them in. They are not shown. */
export const UNKNOWN = '?';

/** One scenario, or a campaign with its scenarios in the order of play. */
export interface Work {
  campaign: CampaignDefinition | null;
  scenarios: [Scenario, ...Scenario[]];
}

export interface Bundle extends Work {
  /** By hash. */
  pictures: ReadonlyMap<string, Uint8Array>;
}

/** What gives a work its id, title, author, licence, version and cover. */
export const headOf = (work: Work): CampaignDefinition | Scenario => work.campaign ?? work.scenarios[0];

export function picturesOf(scenario: Scenario): string[] {
  const tokens = [
    ...scenario.content.monsters,
    ...Object.values(scenario.bosses),
    ...actionsOf(scenario.triggers, 'picture'),
  ];
  const hashes = [scenario.cover, scenario.background?.picture, ...tokens.map(({ picture }) => picture)];
  return [...new Set(hashes.filter((hash) => hash !== undefined))];
}

export function picturesOfWork({ campaign, scenarios }: Work): string[] {
  return [...new Set([...(campaign?.cover ? [campaign.cover] : []), ...scenarios.flatMap(picturesOf)])];
}
