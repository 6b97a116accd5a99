export const mapWords = {
  overlordMap: 'Carte du Seigneur',
  heroesMap: 'Carte des héros',
  start: 'Départ',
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

export const doorWords = { door: 'Porte', secret: 'Porte secrète', portcullis: 'Herse' };

export const terrainWords = {
  rubble: 'Gravats',
  water: 'Eau',
  pit: 'Fosse',
  mud: 'Boue',
  lava: 'Lave',
  ice: 'Glace',
  tree: 'Arbre',
  mist: 'Brume',
};

export const trapWords = {
  spikedPit: 'Fosse à pointes',
  caveIn: 'Éboulement',
  blades: 'Lames',
  darts: 'Champ de fléchettes',
  lava: 'Lave cachée',
  crushingWall: 'Mur écraseur',
  ambush: 'Embuscade',
};

export const headingWords = {
  north: 'vers le nord',
  east: 'vers l’est',
  south: 'vers le sud',
  west: 'vers l’ouest',
};
