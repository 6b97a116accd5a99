import type { Terrain } from '../../../dungeon/model/terrain.ts';
import { select } from '../../select.ts';
import { actionNames } from './names.ts';

export const TOKEN = select('token', {
  bleed: 'saignement',
  burn: 'brûlure',
  curse: 'malédiction',
  daze: 'hébétement',
  poison: 'poison',
  stun: 'étourdissement',
  web: 'toile',
});

export const TRAP = select('trap', {
  spikedPit: 'une fosse à pointes',
  caveIn: 'un éboulement',
  blades: 'des scies',
  darts: 'un champ de fléchettes',
  marker: 'un piège',
  none: 'aucun piège',
});

export const TERRAIN = select('terrain', {
  rubble: 'des gravats',
  water: 'de l’eau',
  pit: 'une fosse',
  mud: 'de la boue',
  lava: 'de la lave',
  ice: 'de la glace',
  tree: 'des arbres',
  mist: 'de la brume',
  corrupted: 'du sol corrompu',
  none: 'un sol dégagé',
} satisfies Record<Terrain | 'none', string>);

export const DOOR = select('kind', {
  door: 'la porte',
  secret: 'le passage secret',
  portcullis: 'la herse',
});

export const ACTION = select('action', actionNames);

export const ORDER = select('order', {
  guard: 'Garde',
  dodge: 'Esquive',
  aim: 'Viser',
  rest: 'Repos',
  searchTraps: 'Détecter les pièges',
  searchPassages: 'Détecter les passages',
  revive: 'Ranimer',
});
