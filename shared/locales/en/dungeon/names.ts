// Names that several screens and the printed pages share.

export const doorNames = {
  door: 'Door',
  secret: 'Secret door',
  portcullis: 'Portcullis',
};

export const terrainNames = {
  corrupted: 'Corrupted ground',
  rubble: 'Rubble',
  water: 'Water',
  pit: 'Pit',
  mud: 'Mud',
  lava: 'Lava',
  ice: 'Ice',
  tree: 'Tree',
  mist: 'Mist',
};

export const momentNames = {
  gameStarted: 'The game starts',
  roundStarted: 'A round starts',
  overlordTurnStarted: 'The overlord’s turn starts',
  heroTurnStarted: 'A hero’s turn starts',
  heroTurnEnded: 'A hero’s turn ends',
  heroMoved: 'A hero moves',
  heroAboutToAttack: 'A hero is about to attack',
  heroAttacked: 'A hero attacks',
  heroWounded: 'A hero is wounded',
  heroFell: 'A hero falls',
  actionDeclared: 'A hero declares an action',
  orderPlaced: 'A hero places an order',
  tileRevealed: 'A tile is revealed',
  tileEntered: 'A hero enters a tile',
  doorOpened: 'A door opens',
  keyTaken: 'A key is taken',
  goldTaken: 'Gold is taken',
  chestOpened: 'A chest is opened',
  trapFound: 'A trap is found',
  trapSprung: 'A trap goes off',
  secretFound: 'A secret door is found',
  monsterSlain: 'A monster is slain',
  wandererArrived: 'A wandering monster arrives',
  regionEntered: 'A hero enters a region',
  leverPulled: 'A lever is pulled',
  timerEnded: 'A timer runs out',
  escortFreed: 'A captive is freed',
  escortFell: 'A captive falls',
  monsterWounded: 'A monster is wounded',
  objectBroken: 'An object is broken',
  objectUsed: 'An object is used',
  objectTaken: 'An object is picked up',
  objectDropped: 'An object is put down',
  conditionsMet: 'As soon as the conditions hold',
  always: 'As long as the conditions hold',
  button: 'The overlord presses a button',
};

export const orderStates = {
  guard: 'On guard',
  dodge: 'Dodging',
  aim: 'Aiming',
  rest: 'Resting',
  searchTraps: 'Searching for traps',
  searchPassages: 'Searching for passages',
  revive: 'Reviving',
};

export const trapNames = {
  spikedPit: 'Spiked pit',
  caveIn: 'Cave-in',
  blades: 'Blades',
  darts: 'Dart field',
  lava: 'Hidden lava',
  ambush: 'Ambush',
};

export const actionNames = {
  advance: 'Advance',
  battle: 'Battle',
  run: 'Run',
  ready: 'Ready',
};

export const tokenNames = {
  bleed: 'Bleed',
  burn: 'Burn',
  curse: 'Curse',
  daze: 'Daze',
  poison: 'Poison',
  stun: 'Stun',
  web: 'Web',
};
