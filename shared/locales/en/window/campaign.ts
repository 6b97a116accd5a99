export const hallWords = {
  entry: 'Campaign',
  entryDetail: 'Heroes who last, and a town to come home to',
  heading: 'Campaigns',
  underWay: 'Your campaigns',
  newCampaign: 'New campaign',
  emptyTitle: 'The road is waiting',
  emptyText:
    'Heroes keep their gear, coins and training from one scenario to the next, and come back to town in between.',
  inTown: 'In town, before “{title}”',
  toPick: 'In town, with the next scenario to pick',
  inCamp: 'In camp, before “{title}”',
  inDungeon: 'Playing “{title}”',
  over: 'Played to its end: {won, plural, one {# victory} other {# victories}} in {played}',
  deleteTitle: 'Delete this campaign?',
  deleteText:
    '“{title}”, its chronicle and any game of it still unfinished will be lost. Its heroes stay in the roster.',
};

export const rosterWords = {
  roster: 'Roster',
  empty: 'Heroes are written here as they join a campaign. Any of them can then join another.',
  level: 'Level {level}',
  away: 'Away',
  fallen: 'Fallen',
  buried: 'Laid to rest',
  unconscious: 'At 0 life',
  overloaded: 'Overloaded',
  unarmed: 'No weapon',
  career:
    '{scenarios, plural, one {# scenario} other {# scenarios}} played, {victories} won · {kills, plural, one {# monster} other {# monsters}} slain · {falls, plural, one {# fall} other {# falls}}',
  player: 'Player’s name',
  noGear: 'Carries nothing.',
  deleteTitle: 'Delete this hero?',
  deleteText:
    '{name}, level {level}, will leave the roster and every party, with all gear and coins. This cannot be undone.',
};

export const musterWords = {
  campaigns: 'Campaigns',
  adventures: 'A single adventure',
  length: '{count, plural, one {# scenario} other {# scenarios}}',
  next: 'Gather the party',
  stories: 'Stories',
  newHeroes: 'New heroes',
  fromRoster: 'From the roster ({count})',
  partyName: 'The party’s name (optional)',
  mixedLevels: 'Any levels may team up',
  mixedDetail: 'Monsters follow the average.',
  partyLevel: 'Monsters and treasure will be level {level}.',
  begin: 'Go to town',
  keep: 'Keep this party',
};

export const placeWords = {
  square: 'Square',
  camp: 'Camp',
  tavern: 'Tavern',
  shop: 'Shop',
  yard: 'Training',
  temple: 'Temple',
  gate: 'Gate',
  road: 'Road',
  chronicle: 'Chronicle',
};

export const signWords = {
  tavern: 'Change the party',
  shop: 'Buy, sell, swap',
  yard: 'Power dice',
  temple: 'Resurrection',
  gate: 'Set out',
};

export const townWords = {
  town: 'Town',
  places: 'Places',
  undo: 'Undo',
  setOut: 'Set out',
  resume: 'Back to the game',
  chapter: '{count, plural, one {Adventure} other {Chapter {chapter} of #}}',
  epic: 'Epic adventure',
  epicPart: 'Epic adventure, part {part} of 2',
  sequel: 'Another story',
  theEnd: 'The end',
  shopForAll: 'Let the bot shop for everyone',
  underWay: 'The party is out there now. Town must wait until that game’s result is confirmed.',
  abandon: 'Abandon that game',
  abandonTitle: 'Abandon this game?',
  abandonText:
    'The game is deleted. The heroes come back as they set out, and the scenario is still to be played.',
  won: 'Victory',
  lost: 'Defeat',
  ahead: 'Next',
  before: 'Before this chronicle',
  missed: 'Never reached',
  later: 'Later',
  outdoors: 'It is played outdoors.',
  writtenFor: 'This scenario was written for {span, plural, =0 {level {min}} other {levels {min} to {max}}}.',
  doubleLife: 'Heroes start with double life, and see no town until both scenarios are played.',
  carriedOn: 'Heroes go on with the life, fatigue and potions that they have left.',
  unarmed: 'No weapon in hand: {names}.',
  unconscious:
    '{names} {count, plural, one {is} other {are}} at 0 life, and will start the next scenario unconscious.',
  botsShop: 'Bot heroes shop on the way out',
  rule: 'rule',
};

export const gearWords = {
  equipped: 'Equipped',
  pack: 'Pack: {count} of {limit}',
  nothing: 'Nothing',
  equip: 'Equip: {item}',
  stow: 'Put in the pack: {item}',
  give: 'Give: {item}',
  giveTo: 'Give to {name}',
  sell: 'Sell {coins}',
  drop: 'Drop',
  advise: 'Shop for me',
  botShops: 'Let the bot shop',
};

export const yardWords = {
  heading: 'The training yard',
  intro: 'Power dice are rolled with every attack of their type. Silver counts double, and gold triple.',
  black: 'New black die',
  silver: 'Black to silver',
  gold: 'Silver to gold',
  inHand: 'Weapon in hand',
};

export const templeWords = {
  heading: 'The temple',
  alive: 'No candle burns for {name}. Should that day come, the price will be {price, number} coins.',
  price: '{name} lies on the altar. The price is conquest value {conquest} × 100 = {price, number} coins.',
  pay: 'Pay {price, number} and come back',
  short: '{coins, number} coins short',
  shortText: 'Sell items, have friends give some to sell, or give up power dice.',
  succeed: 'Start a new hero instead',
  succeedTitle: 'Who takes the place of {name}?',
  succeedText:
    '{name} is laid to rest for good, with all gear. The new hero starts at level {level}, with the advances up to it.',
  leavesOthers: '{name} will also leave the party of: {titles}.',
  bury: 'Lay {name} to rest',
};

export const reportWords = {
  loot: 'Coins found',
  reward: 'Reward',
  glory: 'Glory',
  level: 'Level',
  resurrection: 'Resurrection',
  confirm: 'Confirm the result',
  confirmDetail: 'Confirming pays the heroes and seals the game: nothing in it can be undone after that.',
  sealed: 'This result has been confirmed and paid.',
  toEditor: 'Back to the editor',
  toCampaign: 'Back to the campaign',
  facts: 'Level {level} · {rounds, plural, one {# round} other {# rounds}}',
  review: 'Look at the game',
  beforeFirst: 'The party gathers',
  backInTown: 'Back in town',
  byTheFire: 'By the campfire',
};

export const archiveWords = {
  export: 'Export',
  import: 'Import a file',
  importDetail: 'A game, a hero or a campaign exported on another computer.',
  imported: 'Imported: {title}',
  refusedTitle: 'This file cannot be imported',
  refusedText: 'Nothing was taken from “{name}”.',
  unreadable: 'The file could not be read.',
  clashTitle: 'This {kind, select, game {game} hero {hero} other {campaign}} is already here',
  partlyHere: 'Part of this campaign is already here',
  clashText:
    'Keeping the newer takes from “{title}” only what is further on or not here yet. A copy changes nothing here.',
  nothingNewer: 'Nothing in “{title}” is known to be newer than what is here. A copy changes nothing here.',
  here: 'Here',
  inFile: 'In the file',
  newerSide: 'Newer',
  newer:
    '{newer, select, file {The file} here {Here} same {They are the same} other {They differ: this one stays}}',
  alsoIn: 'Plays in: {titles}',
  rollsBack: '“Replace” erases what has happened here to: {names}.',
  keepNewer: 'Keep the newer',
  isCopy: 'Copy',
  replace: 'Replace',
  copy: 'Add as a copy',
  sealed: 'Confirmed',
  heroesComeBack:
    'Its heroes go back to their campaign as they set out, with the scenario still to be played.',
  toConfirm: 'Result to confirm',
};
