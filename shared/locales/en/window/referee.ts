export const refereeWords = {
  title: 'Referee',
  figures: 'Figures',
  map: 'Map',
  table: 'Table',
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

export const liveWords = {
  open: 'Change the dungeon',
  back: 'Back to the game',
  secret: 'Overlord only. The heroes have not found what is in pink.',
  hint: 'Each change is a step of the game. New floor stays behind the wall that the heroes see, until you put a door there or erase that wall.',
  saveDraft: 'Save as a draft',
  saved: 'Saved. The draft is under Editor, on the home screen.',
};

export const pinWords = {
  title: 'Pin',
  label: 'Label',
  put: 'Put the pin',
  shown: 'Shown to the heroes',
  shownDetail: 'They see it once its space is explored.',
  public: 'Everyone will see it. For a private pin, open the Overlord’s eye first.',
  hidden: 'Hidden from the heroes:',
};

export const showWords = {
  open: 'Picture or note',
  title: 'Show the heroes',
  dropText: 'Drop it here. You will see it before they do.',
  heading: 'Title',
  text: 'Note',
  show: 'Show on every screen',
  picture: 'A picture',
  note: 'A note',
  tooLong: 'That text is too long. A note holds at most {limit, number} characters.',
};

export const rollWords = {
  title: 'Roll any dice',
  add: 'Add {die}',
  remove: 'Take out {die}',
  empty: 'Click the dice to roll.',
  secret: 'In secret',
  roll: 'Roll',
};

export const monsterWords = {
  open: 'Change its card',
  apply: 'Change this monster',
};
