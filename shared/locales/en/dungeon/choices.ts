import type { Terrain } from '../../../dungeon/model/terrain.ts';
import { select } from '../../select.ts';
import { actionNames } from './names.ts';

export const TOKEN = select('token', {
  bleed: 'bleed',
  burn: 'burn',
  curse: 'curse',
  daze: 'daze',
  poison: 'poison',
  stun: 'stun',
  web: 'web',
});

export const TRAP = select('trap', {
  spikedPit: 'a spiked pit',
  caveIn: 'a cave-in',
  blades: 'blades',
  darts: 'a dart field',
  marker: 'a trap',
  none: 'no trap',
});

export const TERRAIN = select('terrain', {
  rubble: 'rubble',
  water: 'water',
  pit: 'a pit',
  mud: 'mud',
  lava: 'lava',
  ice: 'ice',
  tree: 'trees',
  mist: 'mist',
  corrupted: 'corrupted ground',
  none: 'clear floor',
} satisfies Record<Terrain | 'none', string>);

export const DOOR = select('kind', {
  door: 'the door',
  secret: 'the secret door',
  portcullis: 'the portcullis',
});

export const ACTION = select('action', actionNames);

export const ORDER = select('order', {
  guard: 'Guard',
  dodge: 'Dodge',
  aim: 'Aim',
  rest: 'Rest',
  searchTraps: 'Search for traps',
  searchPassages: 'Search for passages',
  revive: 'Revive',
});
