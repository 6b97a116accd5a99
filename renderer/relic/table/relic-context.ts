import { createContext, useContext } from 'react';
import type { Wording } from '../../../shared/relic/content/wording.ts';
import type { Offer, RelicView } from '../../../shared/relic/view/schema.ts';

/** What every panel of the table shares. */
export interface RelicPlay {
  view: RelicView;
  wording: Wording;
  choose(offer: Offer): void;
  /** The space under the pointer, or under the button that leads to it. */
  pointed: string | null;
  point(space: string | null): void;
  inspect(who: number): void;
}

export const RelicContext = createContext<RelicPlay | null>(null);

export function useRelic(): RelicPlay {
  const play = useContext(RelicContext);
  if (!play) throw new Error('A panel was drawn outside Relic’s table.');
  return play;
}
