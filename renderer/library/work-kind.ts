import type { CampaignCard, WorkCard } from '../../shared/routes/library.ts';

export const isCampaign = (card: WorkCard): card is CampaignCard => 'chapters' in card;
export const kindOf = (card: WorkCard): 'scenario' | 'campaign' =>
  isCampaign(card) ? 'campaign' : 'scenario';
