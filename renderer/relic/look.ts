import { colourOf } from '../../shared/relic/content/lookup.ts';
import type { Card, Tier } from '../../shared/relic/content/schema.ts';
import { COLOUR_OF, type Colour } from '../../shared/relic/content/vocabulary.ts';

export const THREAT_COLOURS: Record<Colour, string> = {
  red: '#ff6257',
  blue: '#58aaff',
  yellow: '#ffd84d',
  orange: '#ff9a3d',
};

export const TIER_COLOURS: Record<Tier, string> = {
  outer: '#3fb6d8',
  middle: '#a07cff',
  inner: '#ff5c8a',
  centre: '#ffd9a0',
  sol: '#e8a04c',
  palace: '#ffe08a',
};

export const LIT = '#7dffd4';
export const IMPERIUM = '#d9e2f2';

/** The icon and colour of everything that is counted. */
export const STATS = {
  strength: { icon: 'biceps', colour: THREAT_COLOURS.red },
  willpower: { icon: 'brain', colour: THREAT_COLOURS.blue },
  cunning: { icon: 'fox-head', colour: THREAT_COLOURS.yellow },
  life: { icon: 'hearts', colour: '#6fe39a' },
  influence: { icon: 'two-coins', colour: '#f0cf85' },
  infamy: { icon: 'crowned-skull', colour: '#ff4d5e' },
  level: { icon: 'upgrade', colour: '#6fe0ff' },
  power: { icon: 'power-lightning', colour: '#6fe0ff' },
  trophy: { icon: 'trophy', colour: '#c8d3e6' },
  completed: { icon: 'flag-objective', colour: '#8fe3b0' },
  relic: { icon: 'glowing-artifact', colour: '#ffe08a' },
  asset: { icon: 'backpack', colour: '#9fb4d0' },
  corruption: { icon: 'tentacurl', colour: '#c77dff' },
  affiliation: { icon: 'wax-seal', colour: THREAT_COLOURS.orange },
  seal: { icon: 'padlock-open', colour: '#ffe08a' },
} as const;
export type StatName = keyof typeof STATS;

const DECK_COLOURS: Record<string, string> = {
  power: STATS.power.colour,
  corruption: STATS.corruption.colour,
  mission: STATS.completed.colour,
  wargear: STATS.asset.colour,
  kit: STATS.asset.colour,
  relic: STATS.relic.colour,
  champion: THREAT_COLOURS.orange,
  imperium: IMPERIUM,
};

/** An enemy wears the colour of what it fights with, and any other card its deck's. */
export function cardColour(card: Card): string {
  const colour = card.attribute ? COLOUR_OF[card.attribute] : colourOf(card);
  return colour ? THREAT_COLOURS[colour] : (DECK_COLOURS[card.deck] ?? STATS.infamy.colour);
}
