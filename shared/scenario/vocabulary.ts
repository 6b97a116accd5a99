import { z } from 'zod';

export const MAX_SIDE = 512;

/** Column and row in the scenario's `floor`, from 0. */
export const pointSchema = z.tuple([z.int().min(0).max(MAX_SIDE), z.int().min(0).max(MAX_SIDE)]);
export type Point = z.infer<typeof pointSchema>;

export const THEMES = ['stone', 'crypt', 'cave', 'moss', 'marble', 'wood', 'ember', 'sewer'] as const;
export type Theme = (typeof THEMES)[number];

export const TERRAIN_KINDS = ['rubble', 'water', 'pit'] as const;
export type Terrain = (typeof TERRAIN_KINDS)[number];

export const TERRAIN_BY_CHARACTER: Readonly<Record<string, Terrain>> = {
  '#': 'rubble',
  '~': 'water',
  o: 'pit',
};

/** In `floor` these stand for solid rock, and in `terrain` for plain ground. */
export const isBlank = (character: string): boolean => character === '.' || character === ' ';

/** A closed portcullis stops movement and attacks, but not the sight that explores and searches. */
export const DOOR_KINDS = ['door', 'secret', 'portcullis'] as const;
export type DoorKind = (typeof DOOR_KINDS)[number];

export const TRAP_KINDS = ['spikedPit', 'caveIn'] as const;
export type TrapKind = (typeof TRAP_KINDS)[number];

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
] as const;
export type DecorKind = (typeof DECOR_KINDS)[number];
