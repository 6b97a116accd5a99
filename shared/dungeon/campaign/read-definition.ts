import { causesFrom, errorAt, excerpt, type Problem } from '../../files/problem.ts';
import { readJsonFile } from '../../files/read-file.ts';
import { withAdvice } from '../../files/suggest.ts';
import { catalogue } from '../../locales/catalogue.ts';
import * as en from '../../locales/en/files/campaign.ts';
import * as fr from '../../locales/fr/files/campaign.ts';
import { CAMPAIGN_FORMAT_VERSION, type CampaignDefinition, campaignDefinitionSchema } from './definition.ts';

const phrases = catalogue({ en, fr });

const campaignCause = causesFrom(phrases.campaignCause);

export function* checkCampaign(
  definition: CampaignDefinition,
  scenarioIds: readonly string[],
): Generator<Problem> {
  for (const [chapter, { scenarios }] of definition.chapters.entries()) {
    for (const [part, id] of scenarios.entries()) {
      if (scenarioIds.includes(id)) continue;
      const cause = withAdvice(campaignCause('unknownScenario', { name: excerpt(id) }), id, scenarioIds);
      yield errorAt(['chapters', chapter, 'scenarios', part], cause);
    }
  }
}

/** The campaign is null when any problem is an error. It may name only the scenarios given. */
export function readCampaign(
  bytes: Uint8Array,
  scenarioIds: readonly string[],
): { campaign: CampaignDefinition | null; problems: Problem[] } {
  const { value, problems } = readJsonFile(bytes, {
    name: phrases.readCampaign.name,
    version: CAMPAIGN_FORMAT_VERSION,
    schema: campaignDefinitionSchema,
    check: (definition) => checkCampaign(definition, scenarioIds),
  });
  return { campaign: value, problems };
}
