import { momentNames } from '../dungeon/names.ts';
export const questWords = {
  objectives: 'Objectives',
  objectivesDetail: 'The heroes win once all are met. A greyed kind needs something that the map lacks.',
  objective: 'Objective',
  goal: 'Goal',
  shownAs: 'What the players read',
  triggers: 'Triggers',
  triggersDetail: 'When something happens, something else follows.',
  trigger: 'Trigger',
  when: 'When',
  any: 'Any',
  condition: 'Condition',
  consequences: 'Then',
  action: 'Action',
  repeat: 'Every time, and not only once',
  atLeast: 'At least',
  atMost: 'At most',
  isRevealed: 'It is revealed',
  text: 'Text',
  by: 'By',
  winner: 'Winner',
  becomes: 'Becomes',
  rounds: 'Rounds',
  timerLabel: 'Shown to the players as',
  fewestHeroes: 'Fewest heroes',
  mostHeroes: 'Most heroes',
  showSpawn: 'Show it on the map, to drag it',
  freshStory: 'Something stirs in the dark.',
  freshCounter: 'count',
  freshTimer: 'clock',
};

export const goalWords = {
  slay: 'Slay the boss',
  reach: 'Reach the tile',
  key: 'Take the key',
  gather: 'Gather in the region',
  lever: 'Pull the lever',
  escort: 'Escort the captive',
  holdOut: 'Hold out until time is up',
  counter: 'Reach the count',
};

export const momentWords = momentNames;

export const conditionWords = {
  round: 'If the round is',
  heroes: 'If the party numbers',
  monsters: 'If the monsters on the board number',
  counter: 'If a counter is',
  revealed: 'If a tile is revealed, or not',
};

export const actionWords = {
  story: 'Read out a story',
  hint: 'Show a hint',
  spawn: 'Bring in a monster',
  openDoor: 'Open a door',
  closeDoor: 'Close a door',
  reveal: 'Reveal a tile',
  terrain: 'Change a region’s terrain',
  start: 'Start a boulder or a wall',
  count: 'Change a counter',
  timer: 'Start a timer',
  stopTimer: 'Stop a timer',
  threat: 'Change the threat',
  end: 'End the game',
};

export const nameKindWords = {
  action: 'Action',
  boss: 'Boss',
  counter: 'Counter',
  door: 'Door',
  escort: 'Captive',
  hazard: 'Boulder or wall',
  item: 'Item',
  key: 'Key',
  lever: 'Lever',
  monster: 'Monster',
  order: 'Order',
  region: 'Region',
  secretDoor: 'Secret door',
  tile: 'Tile',
  timer: 'Timer',
  victim: 'Boss or monster',
};

export const sideWords = { heroes: 'The heroes', overlord: 'The overlord' };
