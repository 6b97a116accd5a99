import type { INDOOR_THEMES } from '../../../shared/dungeon/model/scenario/vocabulary.ts';
import type { Hsl } from '../art/brush.ts';

export type BuiltTheme = (typeof INDOOR_THEMES)[number];
export type Paving = 'slabs' | 'cobbles' | 'planks' | 'chequer' | 'bricks';

export interface ThemeArt {
  paving: Paving;
  stone: Hsl;
  wall: Hsl;
  joints: string;
  cracks: { chance: number; colour: string; glowing?: true };
  /** Moss, slime, dust or soot, in drifts. */
  stain: { amount: number; colour: Hsl };
  /** The colour of the torches on its walls. */
  torch: string;
}

const DARK_CRACK = 'rgba(8,6,6,0.6)';

export const THEME_ART: Record<BuiltTheme, ThemeArt> = {
  stone: {
    paving: 'slabs',
    stone: [38, 10, 37],
    wall: [38, 11, 43],
    joints: '#191613',
    cracks: { chance: 0.2, colour: DARK_CRACK },
    stain: { amount: 0.3, colour: [45, 25, 22] },
    torch: '#ff9a3c',
  },
  crypt: {
    paving: 'slabs',
    stone: [218, 13, 35],
    wall: [222, 9, 42],
    joints: '#101219',
    cracks: { chance: 0.34, colour: DARK_CRACK },
    stain: { amount: 0.33, colour: [190, 12, 45] },
    torch: '#6fc8ff',
  },
  cave: {
    paving: 'cobbles',
    stone: [27, 18, 32],
    wall: [25, 13, 33],
    joints: '#231a13',
    cracks: { chance: 0.14, colour: DARK_CRACK },
    stain: { amount: 0.45, colour: [30, 30, 23] },
    torch: '#ff9a3c',
  },
  moss: {
    paving: 'slabs',
    stone: [85, 9, 35],
    wall: [80, 10, 39],
    joints: '#141c0e',
    cracks: { chance: 0.26, colour: 'rgba(14,26,8,0.7)' },
    stain: { amount: 0.58, colour: [92, 32, 25] },
    torch: '#ffab55',
  },
  marble: {
    paving: 'chequer',
    stone: [36, 9, 40],
    wall: [40, 14, 50],
    joints: '#1f1911',
    cracks: { chance: 0.08, colour: DARK_CRACK },
    stain: { amount: 0.12, colour: [40, 18, 36] },
    torch: '#ffc272',
  },
  wood: {
    paving: 'planks',
    stone: [27, 35, 30],
    wall: [32, 12, 40],
    joints: '#150d07',
    cracks: { chance: 0, colour: DARK_CRACK },
    stain: { amount: 0.22, colour: [28, 35, 16] },
    torch: '#ffae55',
  },
  ember: {
    paving: 'slabs',
    stone: [8, 11, 25],
    wall: [6, 11, 31],
    joints: '#2c0d06',
    cracks: { chance: 0.3, colour: '#ff8a2e', glowing: true },
    stain: { amount: 0.4, colour: [0, 8, 10] },
    torch: '#ff6a2a',
  },
  sewer: {
    paving: 'bricks',
    stone: [160, 10, 31],
    wall: [150, 8, 36],
    joints: '#0d1512',
    cracks: { chance: 0.12, colour: DARK_CRACK },
    stain: { amount: 0.48, colour: [75, 40, 24] },
    torch: '#b4e86a',
  },
  frost: {
    paving: 'slabs',
    stone: [204, 22, 42],
    wall: [202, 24, 54],
    joints: '#16222e',
    cracks: { chance: 0.3, colour: 'rgba(226,244,255,0.55)' },
    stain: { amount: 0.46, colour: [200, 40, 76] },
    torch: '#8fd8ff',
  },
};
