import { supplies } from './supplies.ts';

const known = new Map<string, string>();

/** A colour of ui/theme.css, so that the board and the panels agree. */
export function themeColour(
  name: 'void' | 'secret' | 'gold' | 'life' | 'fatigue' | 'good' | 'danger' | 'link' | 'threat',
): string {
  const colour = known.get(name) ?? supplies().colour(name);
  known.set(name, colour);
  return colour;
}

export const IVORY = '#f6efdc';
export const REACH = '#8fe3f0';
export const SEARCH = '#9cf0b4';
export const FIRE = '#ff9a3c';
export const GOLD_METAL = ['#fff2b8', '#e5b545', '#8d5c17'];
export const IRON = ['#8d939c', '#474b54', '#202228'];
