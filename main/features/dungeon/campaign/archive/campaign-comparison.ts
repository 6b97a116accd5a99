import type { Message } from '../../../../../shared/core/message.ts';
import { campaignMessage } from '../../../../../shared/dungeon/campaign/campaign.messages.ts';
import type { Campaign, RosterHero } from '../../../../../shared/dungeon/campaign/records.ts';
import type { Affected, Newer } from '../../../../../shared/routes/archive.ts';
import { gameAffected } from '../../../archive/game-kind.ts';
import { together } from '../../../archive/newer.ts';
import { isPaid } from './coherence.ts';
import { type Destination, heroAffected } from './hero-arrival.ts';
import type { CampaignManifest } from './manifests.ts';
import { havePartedWays, newerCampaign, newerHero } from './progress.ts';

export const unfinishedIn = ({ campaign, saveIds }: CampaignManifest): string | null =>
  saveIds.find((id) => !isPaid(campaign, id)) ?? null;

/** Whether the side here has anything that the file lacks. */
export const differsHere = ({ newer }: Affected): boolean => newer === 'here' || newer === 'both';

/** The games that are here already and that may differ: a paid game is the same on both sides. */
function gamesAffected(destination: Destination, { saveIds }: CampaignManifest): Affected[] {
  const { store, campaignStore, archive } = destination;
  return saveIds
    .filter((id) => store.saves.header(id) && !campaignStore.games.find(id)?.sealed)
    .flatMap((id) => gameAffected(destination, archive.transcript(id)) ?? []);
}

const standingOf = ({ reports }: Campaign, gameId: string | null): Message =>
  campaignMessage('campaign.stands.campaign', { count: reports.length, games: gameId ? 1 : 0 });

function campaignAffected(
  { campaignStore, store }: Destination,
  manifest: CampaignManifest,
  games: readonly Affected[],
): Affected | null {
  const { campaign: file, saveIds } = manifest;
  if (!campaignStore.campaigns().some(({ id }) => id === file.id)) return null;
  const here = campaignStore.company(file.id).campaign;
  const [ours, theirs] = [campaignStore.games.unfinishedOf(here.id), unfinishedIn(manifest)];
  const underWay = together(
    ours && !saveIds.includes(ours) && !isPaid(file, ours) ? 'here' : 'same',
    theirs && !store.saves.header(theirs) && !isPaid(here, theirs) ? 'file' : 'same',
    ...games.map(({ newer }) => newer),
  );
  return {
    kind: 'campaign',
    id: here.id,
    name: here.definition.title,
    newer: newerCampaign(here, file, underWay),
    here: standingOf(here, ours),
    file: standingOf(file, theirs),
    parties: [],
  };
}

/** All of a campaign's file that is here already: the campaign, then its heroes, then its games. */
export function affectedByCampaign(
  destination: Destination,
  manifest: CampaignManifest,
  buried: readonly RosterHero[],
): Affected[] {
  const { campaignStore } = destination;
  const { campaign } = manifest;
  const games = gamesAffected(destination, manifest);
  const story = campaignAffected(destination, manifest, games);
  const campaigns = campaignStore.campaigns();
  // Opening a company may pay an advance, as it did for the file.
  const roster = [...(story ? campaignStore.company(campaign.id).heroes : []), ...campaignStore.roster()];
  // One who is in the midst of an adventure that stays cannot be changed under it.
  const absences = campaignStore.absences(story?.newer === 'file' ? campaign.id : null);
  const hasMovedOnHere = story !== null && differsHere(story);

  function newerOf(here: RosterHero, file: RosterHero, hasOtherParty: boolean): Newer {
    if (havePartedWays({ hero: here, campaigns }, { hero: file, campaign })) return 'both';
    const byStory = story && story.newer !== 'same' && !hasOtherParty ? story.newer : 'both';
    const newer = newerHero(here, file, byStory);
    const isHeld = hasMovedOnHere || Object.hasOwn(absences, here.id);
    return newer === 'file' && isHeld ? 'both' : newer;
  }

  const heroes = [...manifest.heroes, ...buried].flatMap((file) => {
    const here = roster.find(({ id }) => id === file.id);
    if (!here) return [];
    const parties = campaignStore.partiesOf(here.id, campaign.id);
    return heroAffected(here, file, { newer: newerOf(here, file, parties.length > 0), parties });
  });
  return [...(story ? [story] : []), ...heroes, ...games];
}
