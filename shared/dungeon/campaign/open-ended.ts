import type { Message } from '../../core/message.ts';
import { catalogue } from '../../locales/catalogue.ts';
import * as en from '../../locales/en/dungeon/open-ended.ts';
import * as fr from '../../locales/fr/dungeon/open-ended.ts';
import type { Scenario } from '../model/scenario/schema.ts';
import { campaignMessage } from './campaign.messages.ts';
import { briefFrom, withLines } from './company.ts';
import {
  CAMPAIGN_FORMAT_VERSION,
  type CampaignDefinition,
  type Chapter,
  scenarioIdsOf,
} from './definition.ts';
import type { Brief, Campaign, Company } from './records.ts';
import { chapterReports, isOver, mayPickNext } from './road.ts';

const { title, summary, intro, ending } = catalogue({ en, fr }).openEnded;

/** The story of a campaign whose chapters are picked from the library one at a time. */
export const OPEN_ENDED: CampaignDefinition = {
  formatVersion: CAMPAIGN_FORMAT_VERSION,
  id: 'open-road',
  version: '1.0',
  title,
  author: 'Oubliette',
  licence: 'MIT',
  summary,
  icon: 'direction-signs',
  story: { intro, ending },
  chapters: [],
};

export function refusePick(campaign: Campaign): Message | null {
  if (mayPickNext(campaign)) return null;
  return campaignMessage(isOver(campaign) ? 'campaign.over' : 'campaign.notOpenEnded');
}

/** The chapters played so far, then these. A pick that was never played is forgotten. */
function withChaptersAhead(campaign: Campaign, ahead: Chapter[], briefs: Brief[]): Campaign {
  const played = campaign.definition.chapters.slice(0, chapterReports(campaign).length);
  const definition = { ...campaign.definition, chapters: [...played, ...ahead] };
  const byId = new Map([...campaign.briefs, ...briefs].map((brief) => [brief.id, brief]));
  return { ...campaign, definition, briefs: scenarioIdsOf(definition).flatMap((id) => byId.get(id) ?? []) };
}

export function pickNext({ campaign, heroes }: Company, scenario: Scenario): Company {
  return withLines(
    { campaign: withChaptersAhead(campaign, [{ scenarios: [scenario.id] }], [briefFrom(scenario)]), heroes },
    campaignMessage('campaign.log.picks', { title: scenario.title }),
  );
}

export function endCampaign({ campaign, heroes }: Company): Company {
  return withLines(
    { campaign: { ...withChaptersAhead(campaign, [], []), openEnded: false }, heroes },
    campaignMessage('campaign.log.ends'),
  );
}
