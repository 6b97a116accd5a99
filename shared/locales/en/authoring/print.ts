export const mapWords = {
  overlordMap: 'The overlord’s map',
  heroesMap: 'The heroes’ map',
  start: 'Start',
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

export const doorWords = { door: 'Door', secret: 'Secret door', portcullis: 'Portcullis' };

export const terrainWords = {
  rubble: 'Rubble',
  water: 'Water',
  pit: 'Pit',
  mud: 'Mud',
  lava: 'Lava',
  ice: 'Ice',
  tree: 'Tree',
  mist: 'Mist',
};

export const trapWords = {
  spikedPit: 'Spiked pit',
  caveIn: 'Cave-in',
  blades: 'Blades',
  darts: 'Dart field',
  lava: 'Hidden lava',
  crushingWall: 'Crushing wall',
  ambush: 'Ambush',
};

export const headingWords = {
  north: 'heading north',
  east: 'heading east',
  south: 'heading south',
  west: 'heading west',
};
