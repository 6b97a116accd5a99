import { actionNames, orderStates, terrainNames } from './names.ts';

// The parts from which a trigger's sentence is written. A kind's `text` may use any of its own keys, and
// `name` is what the editor's list calls it. `{hasTile}` says whether the key `tile` is given, and so on.

export const sentence = {
  whole: '{lead}: {actions}.',
  named: '{name}. {sentence}',
  if: 'if {conditions}',
  while: 'as long as {conditions}',
  met: 'as soon as {conditions}',
  everyTime: 'every time',
  everyRound: 'once a round',
  not: 'it is not so that {condition}',
  group: '({conditions})',
  separator: '; ',
  nothing: 'nothing',
  option: '“{label}”{hasIf, select, true { (if {if})} other {}} → {actions}',
  gets: 'gets {effect}',
  is: 'is {effect}',
  missing: '(missing)',
};

export const moments = {
  gameStarted: 'when the game starts',
  roundStarted: 'when a round starts',
  overlordTurnStarted: 'when the overlord’s turn starts',
  heroTurnStarted: 'when a hero’s turn starts',
  heroTurnEnded: 'when a hero’s turn ends',
  heroMoved: 'when a hero has moved',
  heroAboutToAttack: 'when a hero is about to attack',
  heroAttacked: 'when a hero has attacked',
  heroWounded: 'when a hero is wounded',
  heroFell: 'when a hero falls',
  actionDeclared: 'when a hero declares {hasOf, select, true {{of}} other {an action}}',
  orderPlaced: 'when a hero places an order{hasOf, select, true { ({of})} other {}}',
  tileRevealed: 'when {hasOf, select, true {{of}} other {a tile}} is revealed',
  tileEntered: 'when a hero enters {hasOf, select, true {{of}} other {a tile}}',
  doorOpened: 'when {hasOf, select, true {the door {of}} other {a door}} opens',
  keyTaken: 'when {hasOf, select, true {{of}} other {a key}} is taken',
  goldTaken: 'when gold is taken',
  chestOpened: 'when a chest is opened',
  trapFound: 'when a trap is found',
  trapSprung: 'when a trap goes off',
  secretFound: 'when {hasOf, select, true {the secret door {of}} other {a secret door}} is found',
  monsterSlain: 'when {hasOf, select, true {{of}} other {a monster}} is slain',
  wandererArrived: 'when a wandering monster arrives',
  regionEntered: 'when a hero enters {hasOf, select, true {{of}} other {a region}}',
  leverPulled: 'when {hasOf, select, true {{of}} other {a lever}} is pulled',
  timerEnded: 'when {hasOf, select, true {the timer “{of}”} other {a timer}} runs out',
  escortFreed: 'when {hasOf, select, true {{of}} other {a captive}} is freed',
  escortFell: 'when {hasOf, select, true {{of}} other {a captive}} falls',
  monsterWounded: 'when {hasOf, select, true {{of}} other {a monster}} is wounded',
  objectBroken: 'when {hasOf, select, true {{of}} other {an object}} is broken',
  objectUsed: 'when a hero uses {hasOf, select, true {{of}} other {an object}}',
  objectTaken: 'when a hero picks up {hasOf, select, true {{of}} other {an object}}',
  objectDropped: 'when a hero lets go of {hasOf, select, true {{of}} other {an object}}',
  conditionsMet: 'at once',
  always: 'at all times',
  button: 'when the overlord presses it{hasCost, select, true {, for {cost} threat} other {}}',
};

const WHERE =
  '{hasRegion, select, true { in {region}} other {}}{hasTile, select, true { in {tile}} other {}}';
const QUANTITY = '{each, select, true {each} other {some}}';

export const targets = {
  actor: { name: 'Whoever acted', text: 'whoever acted' },
  heroes: { name: 'Heroes', text: `${QUANTITY} hero${WHERE}` },
  monsters: {
    name: 'Monsters',
    text: `${QUANTITY} {hasMonster, select, true {{monster}} other {monster}}${WHERE}`,
  },
  everyone: { name: 'Heroes and monsters', text: `${QUANTITY} figure${WHERE}` },
  hero: { name: 'One hero', text: '{hero}' },
  boss: { name: 'A boss', text: '{boss}' },
  escort: { name: 'A captive', text: '{escort}' },
  object: { name: 'An object with life', text: '{object}' },
  carrier: { name: 'Whoever carries an object', text: 'whoever carries {object}' },
};

const IS = '{not, select, true {is not} other {is}}';

export const conditions = {
  round: { name: 'The round is…', text: `the round ${IS} {bounds}` },
  heroes: { name: 'The party numbers…', text: `the number of heroes ${IS} {bounds}` },
  monsters: { name: 'The monsters number…', text: `the number of monsters on the board ${IS} {bounds}` },
  counter: { name: 'A counter is…', text: `“{counter}” ${IS} {bounds}` },
  revealed: {
    name: 'A tile is revealed',
    text: '{tile} is {is, select, true {revealed} other {not revealed}}',
  },
  broken: { name: 'An object is broken', text: `{object} ${IS} broken` },
  pulled: { name: 'A lever is pulled', text: `{lever} ${IS} pulled` },
  open: { name: 'A door is open', text: `the door {door} ${IS} open` },
  slain: { name: 'A boss is slain', text: `{boss} ${IS} slain` },
  hasKey: { name: 'The party has a key', text: 'the party {not, select, true {lacks} other {has}} {key}' },
  flag: { name: 'A campaign flag is set', text: `the flag “{flag}” ${IS} set` },
  threat: { name: 'The threat is…', text: `the threat ${IS} {bounds}` },
  phase: {
    name: 'A side is playing',
    text: `it ${IS} the {side, select, heroes {heroes’} other {overlord’s}} turn`,
  },
  acted: { name: 'The one who acted is…', text: `the one who acted ${IS} {whom}` },
  present: { name: 'Some figures number…', text: `the count of {whom} ${IS} {bounds}` },
  stands: { name: 'A figure stands in a region', text: '{whom} stands in {region}' },
  holds: { name: 'A hero holds an item', text: '{whom} holds {item}' },
  carries: { name: 'A hero carries an object', text: '{whom} carries {object}' },
  coins: { name: 'A hero’s coins are…', text: 'the coins of {whom} are {bounds}' },
  life: {
    name: 'A figure’s life is…',
    text: 'the life of {whom} is {bounds}{percent, select, true { (in per cent)} other {}}',
  },
  figure: { name: 'Something else of a figure', text: 'for {whom}, {test}' },
  all: { name: 'All of these (and)', text: '{among}' },
  any: { name: 'One of these (or)', text: '{among}' },
};

export const totals = { surges: 'surges', enhancements: 'enhancements', damage: 'damage', range: 'range' };

const ASK = 'ask {side, select, heroes {the heroes} other {the overlord}} “{text}”';

export const actions = {
  story: { name: 'Read out a story', text: 'read out “{text}”' },
  hint: { name: 'Show a hint', text: 'show the hint “{text}”' },
  picture: {
    name: 'Show a picture',
    text: 'show a picture{hasText, select, true { with “{text}”} other {}}',
  },
  remind: {
    name: 'Keep a written rule in view',
    text: 'remind {secret, select, true {the overlord} other {everyone}} of “{text}”',
  },
  spawn: {
    name: 'Bring in a monster',
    text: 'place {hasBoss, select, true {{boss} ({monster})} other {{monster}}} in {at}{minHeroes, select, 2 {} other {, with {minHeroes} heroes or more}}',
  },
  affect: {
    name: 'Wound, heal or change figures',
    text: '{whom} {does}{hasLasts, select, true { {lasts}} other {}}',
  },
  move: {
    name: 'Push figures',
    text: 'push {whom} {heading}, by {spaces, plural, one {# space} other {# spaces}}',
  },
  teleport: { name: 'Teleport figures', text: 'teleport {whom} to {region}' },
  remove: { name: 'Remove figures', text: 'take {whom} off the board' },
  transform: {
    name: 'Transform monsters',
    text: 'turn {whom} into {monster}{keepsWounds, select, true {, with the same wounds} other {}}',
  },
  give: { name: 'Give an item', text: 'give {item} to {whom}' },
  take: { name: 'Take an item away', text: 'take {item} from {whom}' },
  coins: {
    name: 'Give or take coins',
    text: '{whom} {sign, select, minus {loses} other {gains}} {size, plural, one {# coin} other {# coins}}',
  },
  removeObject: { name: 'Remove an object', text: 'take {object} off the board' },
  openDoor: { name: 'Open a door', text: 'open the door {door}' },
  closeDoor: { name: 'Close a door', text: 'close the door {door}' },
  reveal: { name: 'Reveal a tile', text: 'reveal {tile}' },
  terrain: {
    name: 'Change a region’s terrain',
    text: '{hasTerrain, select, true {cover {region} with {terrain}} other {clear the terrain of {region}}}',
  },
  start: { name: 'Start a boulder or a wall', text: 'set the hazard in {hazard} moving' },
  count: { name: 'Change a counter', text: 'add {by} to “{counter}”' },
  resetCounter: { name: 'Reset a counter', text: 'put “{counter}” back to 0' },
  flag: { name: 'Set a campaign flag', text: '{clear, select, true {clear} other {set}} the flag “{flag}”' },
  timer: {
    name: 'Start a timer',
    text: 'start the timer “{timer}”, of {rounds, plural, one {# round} other {# rounds}}',
  },
  stopTimer: { name: 'Stop a timer', text: 'stop the timer “{timer}”' },
  threat: {
    name: 'Change the threat',
    text: 'the overlord {sign, select, minus {loses} other {gains}} {size} threat',
  },
  roll: {
    name: 'Roll dice, and branch',
    text: 'roll {dice} for {total} ({atLeast} or more → {success} / otherwise → {failure})',
  },
  choose: { name: 'Ask for a choice', text: `${ASK} ({options})` },
  pick: { name: 'Have a figure picked', text: `${ASK} about {whom} (the one picked acts → {actions})` },
  end: { name: 'End the game', text: '{winner, select, heroes {the heroes win} other {the overlord wins}}' },
};

export const terrains = terrainNames;
export const declared = actionNames;
export const orders = orderStates;
export const headings = { north: 'north', east: 'east', south: 'south', west: 'west' };
