import type { Feature } from '../app/features.ts';
import { later } from '../app/later.tsx';
import { relicSetupWords } from '../locales/relic.ts';

const RelicSetup = later(async () => (await import('./setup/RelicSetup.tsx')).RelicSetup);
const RelicTable = later(async () => (await import('./table/RelicTable.tsx')).RelicTable);

export const feature: Feature = {
  pages: { relic: RelicSetup },
  homeEntry: {
    page: 'relic',
    icon: 'ringed-planet',
    label: relicSetupWords.title,
    detail: relicSetupWords.entry,
  },
  tables: { relic: RelicTable },
};
