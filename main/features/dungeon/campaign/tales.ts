import { campaignMessage } from '../../../../shared/dungeon/campaign/campaign.messages.ts';
import {
  type CampaignDefinition,
  isEpic,
  scenarioIdsOf,
} from '../../../../shared/dungeon/campaign/definition.ts';
import { loneAdventure } from '../../../../shared/dungeon/campaign/lone-adventure.ts';
import { OPEN_ENDED } from '../../../../shared/dungeon/campaign/open-ended.ts';
import type { Scenario } from '../../../../shared/dungeon/model/scenario/schema.ts';
import type { Source, Tale } from '../../../../shared/routes/campaign.ts';
import type { Library } from '../library/library.ts';
import { stop } from './campaign-store.ts';

function taleOf(library: Library, kind: Source['kind'], definition: CampaignDefinition): Tale {
  const { id, title, summary, author, icon = null, cover = null, chapters } = definition;
  const scenarios = chapters.flatMap((chapter) => chapter.scenarios).length;
  const titles = chapters.map(
    (chapter) => chapter.title ?? library.card(chapter.scenarios[0] ?? '')?.title ?? title,
  );
  const epic = chapters.some(isEpic);
  return { kind, id, title, summary, author, icon, cover, scenarios, epic, chapters: titles };
}

/** The library's campaigns, the longest first, then the scenarios that are in none of them. */
export function talesIn(library: Library): Tale[] {
  const campaigns = library.campaigns();
  const chained = new Set(campaigns.flatMap(scenarioIdsOf));
  const alone = library.cards().filter(({ id, tutorial }) => !tutorial && !chained.has(id));
  return [
    ...campaigns
      .map((definition) => taleOf(library, 'campaign', definition))
      .sort((a, b) => b.scenarios - a.scenarios),
    ...alone.map((card) => taleOf(library, 'scenario', loneAdventure(card))),
  ];
}

export function storyFrom(
  library: Library,
  { kind, id }: Source,
): { definition: CampaignDefinition; scenarios: Scenario[] } {
  if (kind === 'open') return { definition: OPEN_ENDED, scenarios: [] };
  const definition =
    kind === 'scenario'
      ? loneAdventure(library.scenario(id))
      : (library.campaign(id) ?? stop(campaignMessage('campaign.noSuchCampaign')));
  return {
    definition,
    scenarios: scenarioIdsOf(definition).map((scenarioId) => library.scenario(scenarioId)),
  };
}
