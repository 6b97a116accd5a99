export const relicSetupWords = {
  title: 'Relic',
  entry: 'A race across the stars, for 2 to 6',
  setting: 'The Cinder Reach',
  scenario: 'Scenario',
  introductory: 'For a first game',
  random: 'At random',
  randomDetail: 'One of these, revealed as the game starts.',
  seats: 'Seats',
  seatCount: 'Number of seats',
  seatOrder: 'Clockwise, from the oldest player. Each seat is dealt two sheets and keeps one.',
  seat: 'Seat {n}',
  person: 'Person',
  bot: 'Bot',
  expansions: 'Expansions and options',
  nemesis: 'Nemesis',
  nemesisDetail: 'Apostates, duels and up to 6 seats',
  nemeses: 'Play with nemeses',
  nemesesDetail: 'From 3 seats: they race for 25 infamy',
  halls: 'Halls of Terra',
  hallsDetail: 'The Sol board, affiliations and Champions',
  sanctuary: 'Wake in the Sanctuary',
  sanctuaryDetail: 'At 0 Life, instead of on your starting space',
  start: 'Launch',
  summary:
    '{people, plural, =0 {Nobody} one {# person} other {# people}}, {bots, plural, =0 {no bot} one {# bot} other {# bots}}',
  learn: 'Learn Relic',
  learnDetail: 'A guided game of ten minutes',
  strength: 'Bots',
  autoPass: 'Skip steps with no choice',
  autoPassDetail: 'They show for a moment, then go on',
  published: 'Published rules',
  publishedDetail: 'Where the French aid parts from them: ones, ties, and a nemesis’s bonus and fall',
  byAid: 'The French aid’s reading',
};

export const relicRoleWords = { character: 'Character', nemesis: 'Nemesis' };

export const relicPhaseWords = {
  movement: 'Movement',
  exploration: 'Exploration',
  engagement: 'Engagement',
  experience: 'Experience',
};

export const relicTierWords = {
  outer: 'Outer tier',
  middle: 'Middle tier',
  inner: 'Inner tier',
  centre: 'The centre',
  sol: 'Sol system',
  palace: 'Palace',
};

export const relicColourWords = {
  red: 'red',
  blue: 'blue',
  yellow: 'yellow',
  orange: 'orange',
};

export const relicCardWords = {
  enemy: 'Enemy',
  agent: 'Agent',
  event: 'Event',
  encounter: 'Encounter',
  asset: 'Asset',
  power: 'Power',
  corruption: 'Corruption',
  mission: 'Mission',
  champion: 'Champion',
  relic: 'Relic',
  wargear: 'Wargear',
  crisis: 'Crisis',
  might: 'Might',
  arsenal: 'Arsenal',
  weapon: 'weapon',
  armour: 'armour',
  apostate: 'Apostate',
  charges: '{n, plural, one {# charge} other {# charges}}',
  activation: 'acts from {n} held',
  threat: 'Draws a {colour} Threat',
  apostateRisk: 'Characters may duel you.',
};

export const relicSheetWords = {
  life: 'Life',
  level: 'Level',
  influence: 'Influence',
  infamy: 'Infamy',
  completed: 'Completed missions',
  corruption: 'Corruption',
  cards: 'Cards',
  noCards: 'No card in play yet.',
  bounty: 'Bounty',
  limits: 'Power limit {power}, asset limit {assets}.',
  startsWith: 'Starts with {name}.',
  nextLevel: 'Next level',
  shortLevel: 'Lv {n}',
  eliminated: 'Eliminated',
  missesTurn: 'Misses a turn',
  awaitingSheet: 'Yet to choose a sheet',
  playedByBot: 'Played by a bot',
};

export const relicTableWords = {
  round: 'Round {n}',
  setUp: 'Set-up',
  players: 'Players',
  board: 'The board',
  goal: 'How to win',
  goalText:
    'Beat enemies to gain levels. Trade 3 completed missions for a relic. Cross to the Middle tier from a corner, pass the Guardian, and follow the arrows to the centre.',
  nemesisGoal: 'A nemesis wins at 25 infamy.',
  atCentre: 'At the centre',
  forAll: 'For every character',
  deciding: 'is deciding…',
  showHand: 'Show my cards',
  hideHand: 'Hide my cards',
  curtainTitle: 'For the eyes of {who} only',
  curtainText:
    'Hand the screen over, and look away. The cards hide again as soon as someone else must decide.',
  hiddenCard: 'A hidden card',
  percent: '{odds, number, percent}',
  oddsToWin: '{odds, number, percent} to beat what lies here',
  oddsToAttack: '{odds, number, percent} to win an attack',
  chance: '{odds, number, percent} to succeed',
  battle: 'Battle: {on}',
  test: 'Test: {on} {target}',
  outcome: '{outcome, select, win {Victory} tie {Tie} other {Defeat}}',
  victor: '{who} wins',
  testOutcome: '{outcome, select, win {Passed} other {Failed}}',
  threats: 'Threats: {list}',
  tokens: '{n, plural, one {# Imperium token} other {# Imperium tokens}}',
  goHere: 'Go here',
  consentText: 'Something has been seen, so the other players must agree. The chronicle will note it.',
  agree: 'They agree',
  recap: 'Where you left off',
  resume: 'Resume',
  verdict:
    '{side, select, characters {A legend is made} nemeses {The Reach has fallen} other {The stars go out}}',
  rounds: 'After {n, plural, one {# round} other {# rounds}}',
  seeBoard: 'Look at the board',
  seeResult: 'See the result',
  playAgain: 'Play again',
  unfold: 'Show or hide every line of this turn',
  fallen: '{who} is vanquished',
  getUp: 'Get back up',
};

export const relicQuestionWords = {
  source:
    '{kind, select, card {Card: {name}} space {Space: {name}} sheet {Sheet: {name}} scenario {Scenario: {name}} other {{name}}}',
  nothing: 'Nothing happens.',
  advised: 'The guide’s choice',
  passesByItself: 'No choice here: the game goes on by itself.',
  finalText: 'You discard everything and lose. The others play on without you.',
};

export const relicStageWords = {
  relic: 'Relic',
  middle: 'Middle ring',
  guardian: 'Guardian',
  centre: 'Path',
  confrontation: 'Centre',
  infamy: 'Infamy',
};

export const relicJourneyWords = {
  toWin: 'To win: {who}',
  relic:
    '{left, plural, =0 {Trade 3 missions for a relic, as the turn ends} one {Complete 1 more mission: 3 buy a relic} other {Complete # more missions: 3 buy a relic}}. Gain levels meanwhile.',
  middle: 'End a move on a corner of the Outer ring, and cross its bridge.',
  guardian:
    'Pass the Guardian, at the top of the Middle ring. Beyond, tests run from 10 to 14, with no way back.',
  centre: 'Follow the arrows: {left, plural, one {# space} other {# spaces}} to the centre.',
  confrontation: 'Win the scenario’s confrontation.',
  infamy: 'Gain {left} more infamy, from cards, levels and beaten characters.',
};

export const relicHoldingWords = {
  power: '{n, plural, one {card} other {cards}}',
  trophy: '{n, plural, one {trophy point} other {trophy points}}',
  completed: '{n, plural, one {mission} other {missions}}',
  asset: '{n, plural, one {asset} other {assets}}',
  relic: '{n, plural, one {relic} other {relics}}',
  corruption: 'Corruption',
  affiliation: '{n, plural, one {affiliation} other {affiliations}}',
  seal: '{n, plural, one {seal} other {seals}}',
};

export const relicRefereeWords = {
  player: 'Player',
  give: 'Give a card',
  take: 'Take a card away',
  trophy: 'Trophy',
  join: 'Give an affiliation',
  leave: 'Take an affiliation',
  onSpace: 'On a space',
  lay: 'Lay a card',
  hiddenPower: 'The latest card in hand',
  hiddenCorruption: 'A face-down Corruption card',
  wins: '{who} wins',
  notCalm:
    'Pieces are moved and cards taken away before a turn’s roll. Play on until then, or end this turn.',
};

export const relicPackWords = {
  purpose:
    'A pack adds, changes or removes cards, sheets and scenarios, to match your box or your house rules. It applies to new games only.',
  cards: '{count, plural, one {# card} other {# cards}}',
  sheets: '{count, plural, one {# sheet} other {# sheets}}',
  scenarios: '{count, plural, one {# scenario} other {# scenarios}}',
  removeText:
    'Games already begun keep their copy of “{name}”. Unless you have it as a file, it is gone for good.',
  make: 'Make a pack in the workshop',
  edit: 'Edit',
};
