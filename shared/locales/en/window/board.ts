import { actionNames, doorNames, orderStates, terrainNames, trapNames } from '../dungeon/names.ts';
export const boardWords = {
  board: 'Board',
  keys: 'Arrows point, Enter acts, Page Down finds the next target. Shift+arrows pan, + and − zoom.',
  cardKey: 'Shift+Enter opens a card.',
  zoomIn: 'Zoom in (+)',
  zoomOut: 'Zoom out (−)',
  fit: 'Show the whole map (Home)',
  menu: 'What to do here',
  miss: 'Miss',
  floor: 'Explored: {names}',
  nothing: 'Nothing here',
  fog: 'Unexplored',
  fogDetail: 'Come into sight of it to see what lies beyond.',
  zoneDetail: 'End a move on the edge next to it to reveal this zone.',
  lookout: 'Edge of the zone',
  lookoutDetail: 'A hero who stops here reveals the zone beyond.',
  reveals: 'Ending the move here reveals a zone',
  moving: 'Moving {heading}.',
  poised: 'At rest, facing {heading}.',
  ramp: 'Ramp',
  rampDetail: 'Turns a boulder {heading}.',
  object: 'Can be attacked and broken',
  invulnerable: 'Cannot be hurt',
  objectBroken: 'In pieces.',
  objectCarried: 'Carried by {name}.',
  objectPortable: 'A hero on it or next to it can pick it up, for 1 movement.',
  objectUsable: 'A hero on it or next to it can use it, for 2 movement.',
  lever: 'A hero on it or next to it can work it, for 2 movement.',
  pulled: 'Already used.',
  captive: 'Waits for a hero to come alongside.',
  familiar: 'Monsters here or next to here have 1 armour less, and 1 movement less if they start there.',
  escort: 'Under escort',
  soaring: 'Soaring',
  swallowed: 'Swallowed by {names}',
  held: 'Grappled by {names}',
  strikes: 'Strikes {names}',
  strikesFriends: 'Strikes its own side: {names}',
  tapAgain: 'Tap again to confirm',
  ping: 'Look here',
  stairs: 'Stairs',
  stairsLinked: 'They lead to the stairs with the same seal.',
  stairsUnknown: 'Nobody knows yet where they lead.',
  open: 'Open',
  closed: 'Closed',
  locked: 'Locked: {key}',
  hidden: 'Hidden from the heroes',
  life: '{life} of {maxLife} life',
  armour: 'armour {armour}',
  active: 'Playing now',
  done: 'Has played',
  fallen: 'Unconscious',
  movement: '{count} movement',
  movementInAll: '{count} movement in all',
  fatigue: '{count} fatigue',
  range: 'range {count}',
  risky: 'dangerous path',
  percent: '{share, number, percent}',
  average: '{mean, number, ::.0}',
  toHit: 'to hit',
  toKill: 'to slay',
  wounds: 'avg. wounds',
  declares: 'Declares: {action}',
  others: '{count, plural, one {# other option} other {# other options}}',
};

export const declareWords = {
  advance: { name: actionNames.advance, gives: 'A move and one attack.' },
  battle: { name: actionNames.battle, gives: 'Two attacks. Steps cost fatigue.' },
  run: { name: actionNames.run, gives: 'A double move, and no attack.' },
  ready: { name: actionNames.ready, gives: 'An order, and a move or an attack.' },
};

export const placedOrderWords = orderStates;

export const reachWords = {
  walk: 'In reach',
  run: 'By running',
  fatigue: 'Costs fatigue',
  risky: 'Dangerous',
};

export const doorWords = doorNames;

export const headingWords = {
  north: 'north',
  east: 'east',
  south: 'south',
  west: 'west',
};

export const rollerWords = {
  boulder: { name: 'Boulder', effect: 'It crushes whatever it rolls over.', threat: 'In the boulder’s way' },
  crushingWall: {
    name: 'Crushing wall',
    effect: 'It pushes figures on, and crushes those that are pinned.',
    threat: 'In the crushing wall’s way',
  },
};

export const trapWords = {
  marker: { name: 'Trap', effect: 'It goes off under a hero.' },
  spikedPit: { name: trapNames.spikedPit, effect: 'Opens under a hero, and leaves a pit.' },
  caveIn: { name: trapNames.caveIn, effect: 'Falls on a hero, and leaves rubble.' },
  blades: { name: trapNames.blades, effect: 'Each step here wounds, and draws blood.' },
  darts: { name: trapNames.darts, effect: 'Each step here may wound and daze.' },
  lava: { name: trapNames.lava, effect: 'Looks like floor until it is found or stepped on.' },
  ambush: { name: trapNames.ambush, effect: 'A monster leaps out at a hero who comes next to it.' },
};

export const trapWordsParts = {
  crushingWall: { effect: 'Starts when it is found, or when a hero steps into its way.' },
};

export const terrainWords = {
  mud: { name: terrainNames.mud, effect: 'Costs 2 movement to enter.' },
  lava: { name: terrainNames.lava, effect: 'Each step here wounds and burns. It can be jumped.' },
  ice: { name: terrainNames.ice, effect: 'Each step here risks a slip, which ends the turn.' },
  tree: { name: terrainNames.tree, effect: 'Costs 2 movement to enter, blocks sight and gives Shadowcloak.' },
  corrupted: {
    name: terrainNames.corrupted,
    effect:
      'The overlord gains 2 threat for each wound that a hero takes here, and 1 for each fatigue spent.',
  },
  mist: { name: terrainNames.mist, effect: 'Blocks sight. From inside, one sees only the next spaces.' },
  rubble: { name: terrainNames.rubble, effect: 'Blocks movement and sight.' },
  water: { name: terrainNames.water, effect: 'Blocks movement, but not sight.' },
  pit: { name: terrainNames.pit, effect: 'Jump over it, or fall in and be hurt.' },
};
