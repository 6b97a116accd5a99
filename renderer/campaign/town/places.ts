import type { Message } from '../../../shared/core/message.ts';
import { campaignMessage } from '../../../shared/dungeon/campaign/campaign.messages.ts';
import { isCamping, nextLeg } from '../../../shared/dungeon/campaign/road.ts';
import type { CampaignView } from '../../../shared/routes/campaign.ts';
import type { Place } from './town-context.ts';

export const PLACE_ICONS: Record<Place, string> = {
  square: 'village',
  tavern: 'beer-stein',
  shop: 'swap-bag',
  temple: 'ankh',
  yard: 'archery-target',
  gate: 'medieval-gate',
  chronicle: 'scroll-quill',
};

/** Why there is nothing to be done there just now. */
export function refuseEntry({ campaign, gameId }: CampaignView, place: Place): Message | null {
  if (place === 'tavern' && isCamping(campaign)) return campaignMessage('campaign.partyFixed');
  if ((place === 'shop' || place === 'temple') && isCamping(campaign))
    return campaignMessage('campaign.noTown');
  if (place !== 'tavern' && place !== 'gate') return null;
  if (gameId) return campaignMessage('campaign.underWay');
  return nextLeg(campaign) ? null : campaignMessage('campaign.over');
}
