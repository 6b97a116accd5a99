import type { Message } from '../../../core/message.ts';
import type { Pack } from '../../model/content/schema.ts';
import { campaignMessage } from '../campaign.messages.ts';
import type { Company, RosterHero } from '../records.ts';
import { nameOf } from '../roster.ts';

/** One hero of a company, about to do something. The pack holds every card that the party carries. */
export interface Visit {
  pack: Pack;
  company: Company;
  hero: RosterHero;
}

export interface Done {
  /** Those whom the deed changes. */
  heroes: RosterHero[];
  line: Message | null;
}

export interface TownActionRule<TownAction> {
  /** It cannot be done between the halves of an epic (V9.10). */
  needsTown: boolean;
  /** A fallen hero may do it, on the way to coming back (V9.8). */
  whileFallen: boolean;
  refuse(visit: Visit, deed: TownAction): Message | null;
  perform(visit: Visit, deed: TownAction): Done;
}

export function refusePrice(hero: RosterHero, price: number, rule: string): Message | null {
  if (price <= hero.coins) return null;
  return { ...campaignMessage('campaign.tooDear', { who: nameOf(hero), price, coins: hero.coins }), rule };
}
