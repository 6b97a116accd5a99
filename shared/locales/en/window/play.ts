import { orderStates } from '../dungeon/names.ts';
export const playWords = {
  menu: 'Menu',
  leave: 'Leave the table',
  leaveDetail: 'The game is already saved.',
  round: 'Round {round}',
  television: 'Television layout',
  usualLayout: 'Usual layout',
  gameOver: 'Game over',
  income: '+{income} a turn',
  wanderer: 'At {cost} threat, a wandering monster arrives at the entrance.',
  undo: 'Undo',
  redo: 'Redo',
  party: 'Party',
  monsters: 'Monsters to act',
  noMonsters: 'No monster is left to act.',
  objectives: '{count, plural, one {Objective} other {Objectives}}',
  roundsLeft: '{rounds, plural, one {Last round} other {# rounds left}}',
  objectiveMet: 'Done:',
  keys: 'Keys',
  hint: 'Hint',
  lastRoll: 'Last roll',
  noRoll: 'No dice have been rolled yet.',
  chronicle: 'Chronicle',
  earlier: 'Show earlier',
  readAgain: 'Read again',
  sheetOf: 'Sheet and items of {name}',
};

export const turnWords = { heroes: 'Heroes’ turn', overlord: 'Overlord’s turn' };

export const barWords = {
  label: 'Actions',
  pickHero: 'Who plays next?',
  pickHeroDetail: 'Heroes go in any order.',
  pickMonster: 'Pick a monster',
  pickMonsterDetail: 'On the board, or in the list.',
  undeclared: 'Pick an action, or click the board.',
  movement: 'Movement left',
  attacks: 'Attacks left',
  orders: 'Orders left',
  nextMonster: 'Next monster',
  orderMenu: 'Orders',
  swapMenu: 'Swap order',
  drinkMenu: 'Drink',
  pointForDetail: 'Point at one to see what it does.',
  more: 'More',
  showResult: 'Show the result',
};

export const statusWords = {
  potion: '{potion, select, vitality {Vitality} power {Power} invisibility {Invisible} other {Invulnerable}}',
  swallowed: 'Swallowed',
  away: 'Off the map',
  held: 'Grappled',
  defended: 'To be defended',
  unconscious: 'Unconscious',
  playing: 'Playing',
  interrupted: 'Interrupted',
  waiting: 'Yet to play',
  done: 'Has played',
};

export const actionWords = {
  advance: 'Advancing',
  battle: 'Battling',
  run: 'Running',
  ready: 'Readying',
};

export const orderWords = {
  ...orderStates,
  searchTraps: 'Seeking traps',
  searchPassages: 'Seeking passages',
  revive: 'Reviving an ally',
};

export const guardWords = {
  label: 'On guard, ask me',
  sight: 'On first sight',
  attack: 'Before an attack',
  step: 'At every step',
};

export const askedWords = { heroes: 'Heroes', overlord: 'Overlord' };

export const questionWords = {
  orBoard: 'Or click a marked space on the board.',
  otherWays: 'Other choices ({count})',
  pickDice: '{limit, plural, one {Pick a die} other {Pick up to # dice}} to roll again.',
  reroll: 'Re-roll {count, plural, one {# die} other {# dice}}',
  keepRoll: 'Keep the roll',
  pickFaces: 'Roll these dice, then click the face that each shows.',
  facesLeft: '{count, plural, one {# die} other {# dice}} to go',
  onlySurges: 'An X misses, but surges still give threat. Click only the faces that show one.',
  goesOn: 'Unless you look at the feats, the game goes on in {seconds} s.',
  onlyForSecrecy: 'Nothing to play. This pause only keeps your hand secret, and passes by itself.',
  wait: 'Wait',
  confirmFaces: 'Confirm the roll',
  declareTitle: 'As part of which action?',
};
