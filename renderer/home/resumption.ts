import { isOver } from '../../shared/dungeon/campaign/road.ts';
import type { SaveEntry } from '../../shared/protocol.ts';
import type { CampaignView } from '../../shared/routes/campaign.ts';

export type Resumption = SaveEntry | CampaignView;

/** What was left last: a game, a result that its campaign still waits for, or a party between two scenarios. */
export function latestResumption(saves: SaveEntry[], campaigns: CampaignView[]): Resumption | undefined {
  const isOpen = ({ id, summary }: SaveEntry): boolean =>
    summary.ending === null || campaigns.some(({ gameId }) => gameId === id);
  const resting = campaigns.filter(({ gameId, campaign }) => gameId === null && !isOver(campaign));
  return [...saves.filter(isOpen), ...resting].sort((one, other) => other.savedAt - one.savedAt)[0];
}
