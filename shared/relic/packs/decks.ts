import { type Card, type Pack, SHARED_DECKS } from '../content/schema.ts';

const THREATS: Card['type'][] = ['enemy', 'event', 'encounter', 'asset'];
const TYPES_BY_DECK: Record<(typeof SHARED_DECKS)[number], Card['type'][]> = {
  red: THREATS,
  blue: THREATS,
  yellow: THREATS,
  orange: THREATS,
  power: ['power'],
  corruption: ['corruption'],
  mission: ['mission'],
  wargear: ['asset'],
  relic: ['asset'],
  kit: ['asset'],
  champion: ['champion'],
  imperium: ['agent', 'event', 'asset'],
};

export const sharedDeck = (name: string): (typeof SHARED_DECKS)[number] | undefined =>
  SHARED_DECKS.find((deck) => deck === name);

/** The types of card that a deck can hold. Any deck but the shared ones is a nemesis's. */
export function typesIn(deck: string): Card['type'][] {
  const shared = sharedDeck(deck);
  return shared ? TYPES_BY_DECK[shared] : ['enemy', 'event', 'power', 'asset'];
}

export const decksIn = ({ sheets }: Pick<Pack, 'sheets'>): string[] => [
  ...SHARED_DECKS,
  ...sheets.flatMap(({ id, role }) => (role === 'nemesis' ? id : [])),
];
