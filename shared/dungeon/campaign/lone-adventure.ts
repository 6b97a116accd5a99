import type { Scenario } from '../../scenario/schema.ts';
import { CAMPAIGN_FORMAT_VERSION, type CampaignDefinition } from './definition.ts';

const ENDING = {
  en: 'The adventure is over. Its heroes keep what they carry, and wait in the roster for the next.',
  fr: 'L’aventure est terminée. Ses héros gardent ce qu’ils portent, et attendent la suivante au registre.',
};

/** A campaign of one chapter, so that lasting heroes can play any scenario. */
export function loneAdventure(scenario: Scenario): CampaignDefinition {
  const { id, version, title, author, licence, summary, icon } = scenario;
  return {
    formatVersion: CAMPAIGN_FORMAT_VERSION,
    id,
    version,
    title,
    author,
    licence,
    summary,
    ...(icon && { icon }),
    story: { intro: summary, ending: ENDING },
    chapters: [{ scenarios: [id] }],
  };
}
