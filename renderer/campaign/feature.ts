import type { Feature } from '../app/features.ts';
import { later } from '../app/later.tsx';
import { hallWords } from '../locales/campaign.ts';

const CampaignPage = later(async () => (await import('./CampaignPage.tsx')).CampaignPage);
const GuestTown = later(async () => (await import('./town/GuestTown.tsx')).GuestTown);

export const feature: Feature = {
  pages: { campaign: CampaignPage },
  guestTown: GuestTown,
  homeEntry: { page: 'campaign', icon: 'village', label: hallWords.entry, detail: hallWords.entryDetail },
};
