import { createContext, useContext } from 'react';
import { z } from 'zod';
import type { Message } from '../../../shared/core/message.ts';
import { campaignMessage } from '../../../shared/dungeon/campaign/campaign.messages.ts';
import type { RosterHero } from '../../../shared/dungeon/campaign/records.ts';
import type { Pack } from '../../../shared/dungeon/model/content/schema.ts';
import type { CampaignView } from '../../../shared/routes/campaign.ts';
import type { Destination } from '../destination.ts';
import { absenceOf } from '../HeroFace.tsx';

export const BUILDINGS = ['tavern', 'shop', 'temple', 'yard', 'gate'] as const;
export type Building = (typeof BUILDINGS)[number];
export const placeSchema = z.enum(['square', ...BUILDINGS, 'chronicle']);
export type Place = z.infer<typeof placeSchema>;

/** What a request says of the state that it was made from. */
export interface Moment {
  id: string;
  revision: number;
}

/** What every panel of the town may see and do. */
export interface Visit {
  view: CampaignView;
  /** With every card that the party carries. */
  pack: Pack;
  /** Shows the campaign that a request answers with, and says whether it went through. One at a time. */
  change(request: (at: Moment) => Promise<CampaignView | null>): Promise<boolean>;
  goTo(place: Place): void;
  /** Leaves town. */
  travel(to: Destination): void;
}

export const VisitContext = createContext<Visit | null>(null);

export function useVisit(): Visit {
  const visit = useContext(VisitContext);
  if (!visit) throw new Error('A panel was drawn outside the town.');
  return visit;
}

/** Why these heroes can do nothing here just now. */
export function refuseCalling(
  { gameId, absences }: CampaignView,
  heroes: readonly RosterHero[],
): Message | null {
  if (gameId) return campaignMessage('campaign.underWay');
  return heroes.map((hero) => absenceOf(absences, hero)).find((absence) => absence !== null) ?? null;
}
