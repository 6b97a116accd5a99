import type { Face } from '../../../shared/dungeon/model/content/schema.ts';
import type { DieId } from '../../../shared/dungeon/model/content/vocabulary.ts';
import { upTo } from '../../ui/positioned.ts';

/** What is drawn on a die, in the panels and on the board alike. Lengths are on a face of this side. */
export const FACE_SIDE = 48;

export const BOLT = 'M7 0L0 10h4l-2 8l8-11H6l3-7z';
const HEART = 'M5 9.5C-3 4 1-2 5 2C9-2 13 4 5 9.5z';
export const CROSS = { path: 'M13 13l22 22M35 13L13 35', width: 6 };

const [LIGHT, DARK] = ['#ffffff', '#17140e'];

export const DIE_COLOURS: Record<DieId, { body: string; ink: string }> = {
  red: { body: '#a92a26', ink: LIGHT },
  blue: { body: '#2456ae', ink: LIGHT },
  green: { body: '#1f7342', ink: LIGHT },
  black: { body: '#0b0b0e', ink: LIGHT },
  stealth: { body: '#4d4668', ink: LIGHT },
  white: { body: '#e9e5da', ink: DARK },
  yellow: { body: '#e9c62f', ink: DARK },
  silver: { body: '#a4adbb', ink: DARK },
  gold: { body: '#c58f26', ink: DARK },
};

interface Markings {
  /** Placed by its middle. */
  number: { text: string; x: number; y: number } | null;
  /** Each is placed by its top left corner. */
  signs: { path: string; x: number; y: number; scale: number }[];
}

/** Laid out as on the cardboard game's dice: range as a number, damage as hearts, surges as bolts. */
export function markingsOf({ miss, range = 0, damage = 0, surges = 0, enhancements = 0 }: Face): Markings {
  if (miss) return { number: null, signs: [] };
  if (enhancements > 0) return { number: { text: `+${enhancements}`, x: 24, y: 24 }, signs: [] };
  if (range + damage === 0) {
    const signs = upTo(surges).map((bolt) => ({
      path: BOLT,
      x: 24 - surges * 7 + bolt * 14,
      y: 11,
      scale: 1.4,
    }));
    return { number: null, signs };
  }
  const bolts = upTo(surges).map((bolt) => ({ path: BOLT, x: 31 - bolt * 9, y: 6, scale: 1 }));
  const hearts = upTo(damage).map((heart) => ({
    path: HEART,
    x: 24 - damage * 5.25 + heart * 10.5,
    y: 30,
    scale: 1,
  }));
  return { number: { text: String(range), x: 14, y: 15 }, signs: [...bolts, ...hearts] };
}
