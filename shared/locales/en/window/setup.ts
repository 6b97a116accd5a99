export const scenarioWords = {
  heading: 'Choose a dungeon',
  step: 'Step {step} of 2',
  tutorial: 'Tutorial',
  added: 'Added by you',
  length: 'About{hours, plural, =0 {} other { # h}}{minutes, plural, =0 {} other { # min}}',
  levels: '{span, plural, =0 {Level {min}} other {Levels {min} to {max}}}',
  addFile: 'Add a scenario file',
  addFileDetail: 'Click to choose one, or drop it on this window.',
  outdoor: 'Outdoors',
  level: 'Monster level',
  recommended: 'Recommended for this dungeon.',
  notRecommended: 'This dungeon was not made for that level.',
  next: 'Gather the party',
};

export const partyWords = {
  heading: 'Gather the party',
  back: 'Dungeons',
  readyParty: 'Ready party',
  heroCount: '{count} heroes',
  party: 'Your party',
  heroes: 'Heroes',
  shop: 'Shop',
  gear: 'Gear',
  levelGear: 'Gear of level {level}',
  boughtGear: '{coins} coins each',
  levelGearText: 'About the gear and training that a campaign’s hero has on reaching level {level}.',
  shopFor: 'Shop for {name}',
  dismiss: 'Dismiss {name}',
  seatNeeded: 'Pick a hero',
  seatOptional: 'Room for one more',
  inParty: 'In the party',
  show: 'Show',
  buy: 'Buy',
  giveBack: 'Return {item}',
  returnAll: 'Return all',
  kit: 'Suggested gear',
  purse: '{coins} of {total} coins left',
  nothingBought: 'Nothing bought yet.',
  inPack: 'in the pack',
  income: 'The overlord will gain {income} threat a turn.',
  why: 'Why?',
  begin: 'Enter the dungeon',
};

export const aisleWords = {
  all: 'All',
  defence: 'Defence',
  other: 'Accessories',
  potion: 'Potions',
};

export const playerWords = {
  heading: 'Who plays',
  overlord: 'The overlord',
  playedBy: 'Who plays {name}',
  person: 'Person',
  bot: 'Bot',
  peeking: 'Allow peeking',
  peekingDetail: 'The table may see its secrets and use the referee’s tools.',
};

export const overlordWords = {
  easy: { label: 'Easy', detail: 'The app plays the monsters, and makes mistakes.' },
  normal: { label: 'Normal', detail: 'The app plays the monsters soundly.' },
  hard: { label: 'Hard', detail: 'The app plays the monsters without mercy.' },
};

export const overlordWordsParts = {
  person: { detail: 'One of you plays the monsters. Pick a strength to leave them to the app.' },
};

export const optionGroupWords = {
  table: 'At the table',
  variant: 'The variant’s options',
  rulings: 'Points that groups argue over',
};

export const optionWords = {
  physicalDice: { label: 'Physical dice', detail: 'Roll your own dice, then click the faces.' },
  easySteps: { label: 'Easier damage steps', detail: 'Monsters’ blows deal fewer wounds.' },
  figuresBlockExploring: {
    label: 'Figures block exploring',
    detail: 'They stop the sight that reveals tiles and searches.',
  },
  secretFeats: {
    label: 'Keep feats secret',
    detail: 'Hands stay behind a curtain, and the game pauses whether or not a hero holds the card.',
  },
  solidFriends: { label: 'Friends block the way', detail: 'Figures cannot pass through their own side.' },
  engagement: { label: 'Everyone grapples', detail: 'Each figure holds one adjacent enemy in place.' },
  guardFatigue: { label: 'Fatigue on guard', detail: 'Fatigue may buy dice for a guard’s attack.' },
  boxTreasures: {
    label: 'The box’s treasures',
    detail:
      'Chests draw from the printed game’s three decks, with their caches, in place of Oubliette’s own.',
  },
  countRoundWalls: {
    label: 'Count round walls',
    detail: 'Command and Black Curse do not reach through walls.',
  },
  fallenGiveThreat: {
    label: 'The fallen give threat',
    detail: 'Unconscious heroes count in the overlord’s income.',
  },
  fewerQuestions: {
    label: 'Ask only when it could matter',
    detail: 'Otherwise every chance to play a feat or pick dice is a question.',
  },
  askShields: { label: 'Ask before using a shield', detail: 'Otherwise a ready shield is always raised.' },
};

export const heroFilterWords = {
  attack: 'Best attack',
  anyAttack: 'All',
  box: 'Box',
  none: 'No hero fits these filters.',
  boxes: {
    all: 'Every box',
    base: 'Base game',
    wellOfDarkness: 'The Well of Darkness',
    altarOfDespair: 'The Altar of Despair',
    tombOfIce: 'The Tomb of Ice',
    promo: 'Promotional',
    own: 'Your own',
  },
};
