import { z } from 'zod';
import type { Direction } from '../../../grid/cell.ts';

export const MAX_SIDE = 512;

/** Column and row in the scenario's `floor`, from 0. */
export const pointSchema = z.tuple([z.int().min(0).max(MAX_SIDE), z.int().min(0).max(MAX_SIDE)]);
export type Point = z.infer<typeof pointSchema>;

/** The side of an outdoor zone (V8.3). */
export const ZONE_SIDE = 6;

export const INDOOR_THEMES = [
  'stone',
  'crypt',
  'cave',
  'moss',
  'marble',
  'wood',
  'ember',
  'sewer',
  'frost',
] as const;
export const OUTDOOR_THEMES = ['meadow', 'forest', 'marsh', 'heath', 'snow', 'ash'] as const;
export const THEMES = [...INDOOR_THEMES, ...OUTDOOR_THEMES] as const;
export type Theme = (typeof THEMES)[number];

/** In `floor` these stand for solid rock, and in `terrain` for plain ground. */
export const isBlank = (character: string): boolean => character === '.' || character === ' ';

/** A closed portcullis stops movement and attacks, but not the sight that explores and searches. */
export const DOOR_KINDS = ['door', 'secret', 'portcullis'] as const;
export type DoorKind = (typeof DOOR_KINDS)[number];

export const TRAP_KINDS = [
  'spikedPit',
  'caveIn',
  'blades',
  'darts',
  'crushingWall',
  'ambush',
  'lava',
] as const;
export type TrapKind = (typeof TRAP_KINDS)[number];

/** These go off once, under a hero alone, and look alike when detected (V3.9). */
export const isCollapsing = (kind: TrapKind): kind is 'spikedPit' | 'caveIn' =>
  kind === 'spikedPit' || kind === 'caveIn';

export const HEADINGS = ['north', 'east', 'south', 'west'] as const;
export type Heading = (typeof HEADINGS)[number];

export const BOULDER_SIDE = 2;

export const DECOR_KINDS = [
  'altar',
  'barrel',
  'blood',
  'bones',
  'books',
  'brazier',
  'candles',
  'chains',
  'cobweb',
  'coffin',
  'mushrooms',
  'runes',
  'campfire',
  'cart',
  'flowers',
  'grave',
  'path',
  'reeds',
  'standingStone',
  'stump',
  'tent',
] as const;
export type DecorKind = (typeof DECOR_KINDS)[number];

export const DIRECTION_OF: Readonly<Record<Heading, Direction>> = {
  north: [0, -1],
  east: [1, 0],
  south: [0, 1],
  west: [-1, 0],
};
