import type { OUTDOOR_THEMES, Theme } from '../../../shared/dungeon/model/scenario/vocabulary.ts';
import type { Hsl } from '../art/brush.ts';

export type WildTheme = (typeof OUTDOOR_THEMES)[number];

export interface WildArt {
  ground: Hsl;
  /** Lies over the ground in drifts: clover, moss, heather, soot. */
  drift: Hsl;
  /** Tufts of grass to a cell. */
  tufts: { count: number; colour: Hsl };
  /** Petals, fallen leaves, frost or embers. */
  specks: { count: number; colours: string[] };
  /** What stands where the ground ends. */
  brink: 'thicket' | 'crags';
  tree: 'broadleaf' | 'fir' | 'dead';
  leaves: Hsl;
  rock: Hsl;
  trail: Hsl;
}

export const WILD_ART: Record<WildTheme, WildArt> = {
  meadow: {
    ground: [88, 36, 29],
    drift: [68, 42, 37],
    tufts: { count: 16, colour: [84, 42, 38] },
    specks: { count: 2, colours: ['#f1ecd2', '#ecd25c'] },
    brink: 'thicket',
    tree: 'broadleaf',
    leaves: [104, 40, 25],
    rock: [45, 7, 44],
    trail: [34, 28, 39],
  },
  forest: {
    ground: [96, 28, 22],
    drift: [38, 32, 22],
    tufts: { count: 9, colour: [100, 34, 30] },
    specks: { count: 7, colours: ['#8a5a26', '#a5792f', '#5d3c1d'] },
    brink: 'thicket',
    tree: 'broadleaf',
    leaves: [122, 36, 23],
    rock: [100, 8, 38],
    trail: [30, 27, 31],
  },
  marsh: {
    ground: [76, 24, 24],
    drift: [165, 24, 20],
    tufts: { count: 11, colour: [62, 32, 36] },
    specks: { count: 3, colours: ['#7f9a4a', '#56776c'] },
    brink: 'thicket',
    tree: 'broadleaf',
    leaves: [82, 28, 24],
    rock: [120, 6, 35],
    trail: [36, 22, 30],
  },
  heath: {
    ground: [54, 25, 30],
    drift: [312, 17, 31],
    tufts: { count: 13, colour: [48, 34, 42] },
    specks: { count: 6, colours: ['#a972ab', '#c795c0'] },
    brink: 'crags',
    tree: 'fir',
    leaves: [135, 27, 23],
    rock: [35, 7, 42],
    trail: [36, 24, 44],
  },
  snow: {
    ground: [212, 22, 60],
    drift: [205, 30, 73],
    tufts: { count: 1, colour: [45, 14, 42] },
    specks: { count: 6, colours: ['#ffffff', '#dcecfb'] },
    brink: 'crags',
    tree: 'fir',
    leaves: [168, 24, 27],
    rock: [214, 14, 50],
    trail: [215, 12, 45],
  },
  ash: {
    ground: [20, 6, 25],
    drift: [12, 10, 14],
    tufts: { count: 2, colour: [30, 10, 36] },
    specks: { count: 2, colours: ['#ff8a3a', '#8d8781', '#6f6a66'] },
    brink: 'crags',
    tree: 'dead',
    leaves: [22, 14, 16],
    rock: [10, 7, 29],
    trail: [28, 10, 37],
  },
};

export const isWild = (theme: Theme): theme is WildTheme => theme in WILD_ART;

/** Trees and trails may lie indoors too. */
export const wildArtOf = (theme: Theme | undefined): WildArt =>
  WILD_ART[theme && isWild(theme) ? theme : 'forest'];
