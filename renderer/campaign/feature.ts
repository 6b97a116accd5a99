import type { Feature } from '../app/features.ts';
import { hallWords } from '../locales/campaign.ts';
import { CampaignPage } from './CampaignPage.tsx';

export const feature: Feature = {
  pages: { campaign: CampaignPage },
  homeEntry: { page: 'campaign', icon: 'village', label: hallWords.entry, detail: hallWords.entryDetail },
};
