import { doorNames, terrainNames, trapNames } from '../dungeon/names.ts';
export const mapWords = {
  overlordMap: 'Carte du Seigneur',
  heroesMap: 'Carte des héros',
  start: 'Départ',
  objectLife: '{life} de vie{lifePerHero, plural, =0 {} other { et # par héros}}, {armour} d’armure',
  objectPortable: 'peut être porté',
  objectUse: 'utilisable{times, plural, =0 {} one { une fois} other { # fois}}',
  objectInert: 'sans effet',
  stairs: 'Escalier',
  gold: 'Tas d’or',
  chest: 'Coffre',
  boulder: 'Rocher',
  ramp: 'Rampe',
  boss: '{name} ({kind})',
  named: '{name}',
  forParty: '{sizes} héros',
  partyBadge: 'Selon le nombre de héros',
};

export const doorWords = doorNames;

export const terrainWords = terrainNames;

export const trapWords = {
  ...trapNames,
  crushingWall: 'Mur écraseur',
};

export const headingWords = {
  north: 'vers le nord',
  east: 'vers l’est',
  south: 'vers le sud',
  west: 'vers l’ouest',
};
