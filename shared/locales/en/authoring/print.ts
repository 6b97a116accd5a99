import { doorNames, terrainNames, trapNames } from '../dungeon/names.ts';
export const mapWords = {
  overlordMap: 'The overlord’s map',
  heroesMap: 'The heroes’ map',
  start: 'Start',
  objectLife: '{life} life{lifePerHero, plural, =0 {} other { and # for each hero}}, {armour} armour',
  objectPortable: 'can be carried',
  objectUse: 'can be used{times, plural, =0 {} one { once} other { # times}}',
  objectInert: 'no effect',
  stairs: 'Stairs',
  gold: 'Gold pile',
  chest: 'Chest',
  boulder: 'Boulder',
  ramp: 'Ramp',
  boss: '{name} ({kind})',
  named: '{name}',
  forParty: '{sizes} heroes',
  partyBadge: 'Only for that many heroes',
};

export const doorWords = doorNames;

export const terrainWords = terrainNames;

export const trapWords = {
  ...trapNames,
  crushingWall: 'Crushing wall',
};

export const headingWords = {
  north: 'heading north',
  east: 'heading east',
  south: 'heading south',
  west: 'heading west',
};
