import { isDeepStrictEqual } from 'node:util';
import { scenarioIdsOf } from '../../../../../shared/dungeon/campaign/definition.ts';
import type { Campaign, RosterHero } from '../../../../../shared/dungeon/campaign/records.ts';
import { nextLeg } from '../../../../../shared/dungeon/campaign/road.ts';
import { dungeonGame } from '../../../../../shared/dungeon/game.ts';
import type { DungeonState } from '../../../../../shared/dungeon/model/state.ts';
import type { Transcript } from '../../../../store/transcripts.ts';
import { damagedAt } from '../../../archive/archive.ts';
import { canBeWorded } from '../../../archive/wording.ts';
import type { CampaignManifest } from './manifests.ts';

const idsOf = (entries: readonly { id: string }[]): string[] => entries.map(({ id }) => id);
const hasRepeats = (ids: readonly string[]): boolean => new Set(ids).size < ids.length;

export function checkHero({ hero, items, cards }: RosterHero): void {
  if (cards.sheet.id !== hero) damagedAt('cards.sheet');
  if (!idsOf(items).every((id) => idsOf(cards.items).includes(id))) damagedAt('cards.items');
}

/** Each report must be of the scenario that those before it led to. */
function followsTheRoad(campaign: Campaign): boolean {
  return campaign.reports.every(({ chapter, part, interlude }, played) => {
    if (interlude) return true;
    const leg = nextLeg({ ...campaign, reports: campaign.reports.slice(0, played) });
    return leg?.chapter === chapter && leg.part === part;
  });
}

/** What the schema cannot say: that the parts of a campaign speak of each other. */
export function checkCampaign({ campaign, heroes, scenarios, saveIds }: CampaignManifest): void {
  for (const hero of heroes) checkHero(hero);
  const { party, definition, briefs, chronicle } = campaign;
  if (hasRepeats(party) || !isDeepStrictEqual(party, idsOf(heroes))) damagedAt('campaign.party');
  const isAtHand = (id: string): boolean => idsOf(scenarios).includes(id) && idsOf(briefs).includes(id);
  if (!scenarioIdsOf(definition).every(isAtHand)) damagedAt('scenarios');
  if (!followsTheRoad(campaign)) damagedAt('campaign.reports');
  if (!chronicle.every(({ line }) => canBeWorded(line))) damagedAt('campaign.chronicle');
  const unpaid = saveIds.filter((id) => !isPaid(campaign, id));
  if (hasRepeats(saveIds) || unpaid.length > 1) damagedAt('saveIds');
}

export const isPaid = ({ reports }: Campaign, id: string): boolean =>
  reports.some(({ saveId }) => saveId === id);

/** A game is sealed exactly if it has been paid, and one that has not is the party's next scenario. */
export function checkGameOf({ campaign, heroes }: CampaignManifest, transcript: Transcript): void {
  const { id, game, sealed, firstState } = transcript;
  if (game !== dungeonGame.id || sealed !== isPaid(campaign, id)) damagedAt(id);
  if (sealed) return;
  const state = firstState as DungeonState;
  const sheets = heroes.map(({ hero }) => hero);
  const isTheirs = Array.isArray(state.heroes) && isDeepStrictEqual(idsOf(state.heroes), sheets);
  if (!isTheirs || state.setup.scenario.id !== nextLeg(campaign)?.scenarioId) damagedAt(id);
}
