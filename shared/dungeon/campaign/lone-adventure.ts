import { catalogue } from '../../locales/catalogue.ts';
import * as en from '../../locales/en/dungeon/lone-adventure.ts';
import * as fr from '../../locales/fr/dungeon/lone-adventure.ts';
import type { Scenario } from '../model/scenario/schema.ts';
import { CAMPAIGN_FORMAT_VERSION, type CampaignDefinition } from './definition.ts';

const phrases = catalogue({ en, fr });

const ENDING = phrases.ending;

type TitlePage = Pick<Scenario, 'id' | 'version' | 'title' | 'author' | 'licence' | 'summary'> & {
  icon?: string | null;
};

/** A campaign of one chapter, so that lasting heroes can play any scenario. */
export function loneAdventure(scenario: TitlePage): CampaignDefinition {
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
