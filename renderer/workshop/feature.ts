import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/window/workshop-entry.ts';
import * as fr from '../../shared/locales/fr/window/workshop-entry.ts';
import type { Feature } from '../app/features.ts';
import { later } from '../app/later.tsx';

const WorkshopPage = later(async () => (await import('./WorkshopPage.tsx')).WorkshopPage);

export const feature: Feature = {
  pages: { workshop: WorkshopPage },
  homeEntry: { page: 'workshop', icon: 'anvil-impact', ...catalogue({ en, fr }).entry },
};
