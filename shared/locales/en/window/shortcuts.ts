export const marchWords = {
  invite: 'Or click a space to march there.',
  search: 'Search on the way',
  searchDetail:
    'On a march, the first two heroes search for traps and passages each round, and the party keeps to searched ground. It is slower.',
  underWay: 'The party is marching.',
  goOn: 'March on',
  follow: 'Follow',
  halt: 'Halt',
};

export const monsterWords = {
  accept: 'Accept',
  acceptSelected: 'The selected monsters do as suggested.',
  distant: 'Distant monsters advance',
  distantDetail:
    '{count, plural, one {The monster that can strike nobody moves.} other {The # monsters that can strike nobody move together.}}',
  unasked: 'Distant ones advance unasked',
  unaskedDetail: 'A turn in which no monster can strike plays by itself.',
  plan: 'Plan',
  planDetail: 'Give monsters their targets and places first. Nothing moves until you run the turn.',
  run: 'Run the turn',
  runDetail: 'Every monster that has yet to act does what is shown.',
  barLabel: 'Orders to monsters',
  planning: 'Planning',
  select: 'Select {name}',
  selected: '{count} selected',
  pickMonsters: 'Click the monsters to give orders to.',
  pickOrder: 'Click a hero or a space.',
  pickTarget: 'Click the hero to send them at.',
  stay: 'Stay',
  stayDetail: 'They do not move, and attack if they can.',
  reset: 'Reset',
  resetDetail: 'They go back to the suggestion.',
  all: 'All',
  allDetail: 'Selects every monster that has yet to act.',
  back: 'Back',
  backDetail: 'The plan is kept for this turn.',
};

export const suggestionWords = {
  attacks: '{target}{others, plural, =0 {} other { +#}} · {hit, number, percent}',
  odds: '{hit, number, percent} to hit, {wounds, number, ::.0} wounds on average, {kill, number, percent} to fell',
  pursues: 'Goes after {target}',
  moves: 'Moves',
  opens: 'Opens the door',
  waits: 'Waits',
  planned: 'Planned:',
};
