import { createSaves } from './001-saves.ts';
import { createPacks } from './002-packs.ts';
import { createCampaigns } from './003-campaigns.ts';
import { createBundles } from './004-bundles.ts';
import { createDrafts } from './005-drafts.ts';
import { createListingsAndChanges } from './006-listings-and-changes.ts';

/** A database's version is the number of these that it has run. Add to the end, and never edit one. */
export const MIGRATIONS: readonly string[] = [
  createSaves,
  createPacks,
  createCampaigns,
  createBundles,
  createDrafts,
  createListingsAndChanges,
];
