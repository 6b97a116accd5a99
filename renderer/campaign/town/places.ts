import type { Message } from '../../../shared/core/message.ts';
import type { Phrase } from '../../../shared/core/text.ts';
import { campaignMessage } from '../../../shared/dungeon/campaign/campaign.messages.ts';
import { isCamping, isOver } from '../../../shared/dungeon/campaign/road.ts';
import type { CampaignView } from '../../../shared/routes/campaign.ts';
import { placeWords } from '../../locales/campaign.ts';
import type { Place } from './town-context.ts';

interface Signboard {
  icon: string;
  name: Phrase;
}

const ICONS: Record<Place, string> = {
  square: 'village',
  tavern: 'beer-stein',
  shop: 'swap-bag',
  temple: 'angel-wings',
  yard: 'archery-target',
  gate: 'medieval-gate',
  chronicle: 'scroll-quill',
};

const IN_CAMP: Partial<Record<Place, Signboard>> = {
  square: { icon: 'campfire', name: placeWords.camp },
  gate: { icon: 'stone-path', name: placeWords.road },
};

export function signboardOf({ campaign }: CampaignView, place: Place): Signboard {
  return (isCamping(campaign) && IN_CAMP[place]) || { icon: ICONS[place], name: placeWords[place] };
}

/** Why there is nothing to be done there just now. */
export function refuseEntry({ campaign, gameId }: CampaignView, place: Place): Message | null {
  if (place === 'tavern' && isCamping(campaign)) return campaignMessage('campaign.partyFixed');
  if ((place === 'shop' || place === 'temple') && isCamping(campaign))
    return campaignMessage('campaign.noTown');
  if (place !== 'tavern' && place !== 'gate') return null;
  if (gameId) return campaignMessage('campaign.underWay');
  return isOver(campaign) ? campaignMessage('campaign.over') : null;
}
