export const doorNames = {
  door: 'Porte',
  secret: 'Porte secrète',
  portcullis: 'Herse',
};

export const terrainNames = {
  corrupted: 'Sol corrompu',
  rubble: 'Gravats',
  water: 'Eau',
  pit: 'Fosse',
  mud: 'Boue',
  lava: 'Lave',
  ice: 'Glace',
  tree: 'Arbre',
  mist: 'Brume',
};

export const momentNames = {
  gameStarted: 'La partie commence',
  roundStarted: 'Un tour commence',
  overlordTurnStarted: 'Le Seigneur commence son tour',
  heroTurnStarted: 'Un héros commence son tour',
  heroTurnEnded: 'Un héros finit son tour',
  heroMoved: 'Un héros se déplace',
  heroAboutToAttack: 'Un héros va attaquer',
  heroAttacked: 'Un héros attaque',
  heroWounded: 'Un héros est blessé',
  heroFell: 'Un héros tombe',
  actionDeclared: 'Un héros déclare une action',
  orderPlaced: 'Un héros pose un ordre',
  tileRevealed: 'Une dalle est découverte',
  tileEntered: 'Un héros entre sur une dalle',
  doorOpened: 'Une porte s’ouvre',
  keyTaken: 'Une clé est prise',
  goldTaken: 'De l’or est ramassé',
  chestOpened: 'Un coffre est ouvert',
  trapFound: 'Un piège est trouvé',
  trapSprung: 'Un piège se déclenche',
  secretFound: 'Une porte secrète est trouvée',
  monsterSlain: 'Un monstre est tué',
  wandererArrived: 'Un monstre errant arrive',
  regionEntered: 'Un héros entre dans un secteur',
  leverPulled: 'Un levier est actionné',
  timerEnded: 'Un compte à rebours s’achève',
  escortFreed: 'Un captif est libéré',
  escortFell: 'Un captif tombe',
  monsterWounded: 'Un monstre est blessé',
  objectBroken: 'Un élément est brisé',
  objectUsed: 'Un élément est utilisé',
  objectTaken: 'Un élément est ramassé',
  objectDropped: 'Un élément est posé',
  conditionsMet: 'Dès que les conditions sont remplies',
  always: 'Tant que les conditions sont remplies',
  button: 'Le Seigneur appuie sur un bouton',
};

export const orderStates = {
  guard: 'En garde',
  dodge: 'Esquive',
  aim: 'Vise',
  rest: 'Se repose',
  searchTraps: 'Cherche des pièges',
  searchPassages: 'Cherche des passages',
  revive: 'Réanime',
};

export const trapNames = {
  spikedPit: 'Fosse à pointes',
  caveIn: 'Éboulement',
  blades: 'Lames',
  darts: 'Champ de fléchettes',
  lava: 'Lave cachée',
  ambush: 'Embuscade',
};

export const actionNames = {
  advance: 'Avancer',
  battle: 'Combattre',
  run: 'Courir',
  ready: 'Se préparer',
};

export const tokenNames = {
  bleed: 'Saignement',
  burn: 'Brûlure',
  curse: 'Malédiction',
  daze: 'Hébétement',
  poison: 'Poison',
  stun: 'Étourdissement',
  web: 'Toile',
};
