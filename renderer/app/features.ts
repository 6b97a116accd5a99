import type { ComponentType } from 'react';
import type { Phrase } from '../../shared/core/text.ts';
import type { TableSnapshot } from '../../shared/protocol.ts';
import type { Page } from './shell.ts';

export interface HomeEntry {
  page: Page;
  icon: string;
  label: Phrase;
  detail: Phrase;
}

/** What a folder of renderer/ adds to the app. Its `feature.ts` exports this as `feature`. */
export interface Feature {
  pages: Partial<Record<Page, ComponentType>>;
  homeEntry?: HomeEntry;
  /** Drawn over every page and table of the host's own window. */
  overlay?: ComponentType;
  /** What a guest is shown while a campaign's town is open to them. */
  guestTown?: ComponentType;
  /** The play screen of each game that it brings, by the game's id. */
  tables?: Record<string, ComponentType<{ opened: TableSnapshot }>>;
}

export const FEATURES: readonly Feature[] = Object.values(
  import.meta.glob<Feature>('../*/feature.ts', { eager: true, import: 'feature' }),
);
