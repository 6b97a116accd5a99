import { createContext, useContext } from 'react';
import type { Card } from '../../../shared/relic/content/schema.ts';
import type { Wording } from '../../../shared/relic/content/wording.ts';
import { RelicContext } from '../table/relic-context.ts';

/** All that it takes to draw a card or a sheet, at the table or in the workshop. */
export interface Cards {
  cards: Record<string, Card>;
  wording: Wording;
}

/** Needed only where there is no table. */
export const CardsContext = createContext<Cards | null>(null);

export function useCards(): Cards {
  const play = useContext(RelicContext);
  const cards = useContext(CardsContext) ?? (play && { cards: play.view.cards, wording: play.wording });
  if (!cards) throw new Error('A card of Relic’s was drawn with no content to read it from.');
  return cards;
}
