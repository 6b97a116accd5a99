import { createContext, useContext } from 'react';
import type { Card } from '../../../shared/relic/content/schema.ts';
import type { Wording } from '../../../shared/relic/content/wording.ts';

/** All that it takes to draw a card or a sheet, at the table or in the workshop. */
export interface Cards {
  cards: Record<string, Card>;
  wording: Wording;
}

export const CardsContext = createContext<Cards | null>(null);

export function useCards(): Cards {
  const cards = useContext(CardsContext);
  if (!cards) throw new Error('A card of Relic’s was drawn with no content to read it from.');
  return cards;
}
