import type { Source } from '../../shared/routes/campaign.ts';

export type Destination =
  { page: 'hall' } | { page: 'new'; source?: Source; heroIds?: string[] } | { page: 'town'; id: string };

/** It outlives the page, which is taken down while a game is on the table. */
let destination: Destination = { page: 'hall' };

/** Says where the campaign page opens next. */
export function headFor(next: Destination): void {
  destination = next;
}

export const currentDestination = (): Destination => destination;
