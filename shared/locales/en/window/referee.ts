export const refereeWords = {
  title: 'Referee',
  figures: 'Figures',
  map: 'Map',
  game: 'Game',
  chooseFigure: 'Choose a figure',
  pointAtFigure: 'Pick on the board',
  move: 'Move',
  moveTurned: 'Move, turned',
  remove: 'Remove',
  giveItem: 'Give an item',
  add: 'Add a figure',
  addMonster: 'Monster',
  addMaster: 'Master',
  addHero: 'Hero',
  less: '{name}: less',
  more: '{name}: more',
  value: '{name}: {value}',
  doors: 'Doors',
  traps: 'Traps',
  trapDetected: 'Known to the heroes',
  noTrap: 'Remove',
  tiles: 'Tiles',
  reveal: 'Reveal',
  hide: 'Hide',
  cancelPending: 'Cancel what is pending',
  endTurn: 'End the turn',
  endGame: 'End the game',
  logged: 'Every ruling goes in the chronicle, and can be undone.',
};

export const aimWords = {
  cell: '{tool}: click a space.',
  door: '{tool}: click a door.',
  figure: 'Click a figure.',
  tile: '{tool}: click a tile or a fog token.',
  missed: 'There is none there.',
};

export const doorWords = {
  open: 'Open',
  closed: 'Close',
  locked: 'Lock',
  unlocked: 'Unlock',
  hidden: 'Make secret again',
};

export const trapWords = {
  spikedPit: 'Spiked pit',
  caveIn: 'Cave-in',
  blades: 'Blades',
  darts: 'Darts',
};

export const winWords = { heroes: 'The heroes win', overlord: 'The overlord wins' };
