import '@fontsource/oxanium/latin-600.css';
import type { Feature } from '../app/features.ts';
import { relicSetupWords } from '../locales/relic.ts';
import { RelicSetup } from './setup/RelicSetup.tsx';
import { RelicTable } from './table/RelicTable.tsx';
import './theme.css';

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
