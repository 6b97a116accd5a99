export const groupWords = {
  tools: 'Tools',
  ground: 'Ground',
  dangers: 'Dangers',
  quest: 'Quest',
};

export const toolWords = {
  select: {
    name: 'Select',
    hint: 'Click to select, and drag to move or to frame an area. The right button pans.',
  },
  erase: { name: 'Erase', hint: 'A click takes what is on top. A drag takes everything, floor included.' },
  paste: { name: 'Paste', hint: 'Click where the copy goes.' },
  room: { name: 'Room', hint: 'Drag a rectangle. Its walls follow by themselves.' },
  corridor: {
    name: 'Corridor',
    hint: 'Drag from one room to another. Turning changes the side that it bends on.',
  },
  passage: { name: 'Secret passage', hint: 'Drag from one room to another. Each end gets a secret door.' },
  floor: { name: 'Paint floor', hint: 'Drag from a tile to enlarge it, or in the rock to begin a new one.' },
  stamp: { name: 'Stamp', hint: 'Pick a shape, turn it, and click.' },
  boxTile: {
    name: 'Box tiles',
    hint: 'Pick a tile, and click by a dashed exit. It snaps on, and turns to fit.',
  },
  zone: { name: 'Zone', hint: 'Click or drag to lay zones of 6×6, or to change their look.' },
  wall: { name: 'Wall', hint: 'Drag along a grid line, with floor on both sides.' },
  door: { name: 'Door', hint: 'Click where two tiles meet. The rest of the opening is walled up.' },
  stairs: { name: 'Stairs', hint: 'Drag from one end to the other.' },
  terrain: { name: 'Terrain', hint: 'Click or drag over the floor.' },
  decor: { name: 'Scenery', hint: 'Click or drag over the floor. It has no effect on play.' },
  monster: { name: 'Monster', hint: 'Click to place one. Some can be kept for larger parties.' },
  boss: { name: 'Boss', hint: 'Click to place one, then name it. Slaying the first is the objective.' },
  trap: { name: 'Trap', hint: 'Click to place one. Drag out blades, darts, lava and crushing walls.' },
  ambush: { name: 'Ambush', hint: 'Pick the monster, and click where it lies in wait.' },
  boulder: { name: 'Boulder', hint: 'Turn it the way that it rolls, and click.' },
  ramp: { name: 'Ramp', hint: 'Turn it the way that it sends a boulder, and click.' },
  start: { name: 'Start', hint: 'Click where the four heroes begin.' },
  treasure: {
    name: 'Treasure',
    hint: 'Click to place it. A scenario has three piles of gold and two chests.',
  },
  lever: { name: 'Lever', hint: 'Click to place one, then give it a trigger under Quest.' },
  object: { name: 'Object', hint: 'Click to place something to break, carry or use.' },
  escort: { name: 'Captive', hint: 'Click to place someone to free, escort or defend.' },
  region: {
    name: 'Region',
    hint: 'Drag a rectangle for triggers and objectives to name. Players never see it.',
  },
};

export const commandWords = {
  copy: 'Copy (Ctrl+C)',
  cut: 'Cut (Ctrl+X)',
  paste: 'Paste (Ctrl+V)',
  turn: 'Turn (R)',
  remove: 'Delete (Del)',
};

export const kitWords = {
  theme: 'Look',
  width: 'Width',
  wide: '{count} wide',
  shape: 'Shape',
  kind: 'Kind',
  plainGround: 'Plain ground',
  monster: 'Monster',
  rank: 'Rank',
  normal: 'Normal',
  master: 'Master',
  partySize: 'Size of party',
  fromHeroes: '{count, plural, =2 {Always} =3 {3+ heroes} other {4 heroes}}',
};

export const thingWords = {
  startSpace: 'Start space {number}',
  startDetail: 'Heroes take the start spaces in order. Wandering monsters arrive at the first.',
  spawn: '{name}, by a trigger',
  area: '{count, plural, one {# space} other {# spaces}}',
  keyName: 'Name of the key',
  colour: 'Colour',
  startsOpen: 'Open from the start',
  unlocked: 'None: it is not locked',
  lock: 'Lock with a new key',
  lockDetail: 'Place the key with the Treasure tool, or have a trigger open the door.',
  isBoss: 'A named boss',
  extraLife: 'Extra life',
  extraLifePerHero: 'And per hero',
  extraArmour: 'Extra armour',
  final: 'Final boss',
  finalDetail: 'It may buy Aim and Dodge with threat.',
  captive: 'Must be freed',
  captiveDetail: 'It is out of play until a hero comes next to it.',
  heading: 'Heading',
  waits: 'Waits for a trigger',
  waitsDetail: 'Otherwise it rolls once it is revealed.',
  leverDetail: 'A trigger or an objective says what it does.',
  treasureDetail: 'What it holds follows the party’s level.',
};

export const treasureWords = {
  gold: 'Pile of gold',
  chest: 'Chest',
  key: 'Key',
  item: 'Item',
};

export const boxTileWords = {
  smallRoom: 'Small room, 4×4',
  mediumRoom: 'Medium room, 4×6',
  largeRoom: 'Large room, 6×6',
  shortCorridor: 'Short corridor, 2×3',
  longCorridor: 'Long corridor, 2×6',
  junction: 'Junction, 2×2: a corner, a T or a crossroads',
  corner: 'Corner with arms',
  tee: 'T junction with arms',
  crossroads: 'Crossroads with arms',
  deadEnd: 'Dead end',
};

export const placingWords = {
  joins: '{count, plural, =0 {Joins no exit} one {Joins # exit} other {Joins # exits}}',
  noRoom: 'No room for this tile here',
};

export const shapeWords = {
  bend: 'Bend',
  junction: 'Junction',
  crossing: 'Crossing',
  corner: 'Corner room',
  chapel: 'Chapel',
  rotunda: 'Rotunda',
  cloister: 'Cloister',
  cavern: 'Cavern',
};

export const themeWords = {
  stone: 'Stone',
  crypt: 'Crypt',
  cave: 'Cave',
  moss: 'Moss',
  marble: 'Marble',
  wood: 'Wood',
  ember: 'Embers',
  sewer: 'Sewer',
  frost: 'Frost',
  meadow: 'Meadow',
  forest: 'Forest',
  marsh: 'Marsh',
  heath: 'Heath',
  snow: 'Snow',
  ash: 'Ash',
};

export const decorWords = {
  altar: 'Altar',
  barrel: 'Barrels',
  blood: 'Blood',
  bones: 'Bones',
  books: 'Books',
  brazier: 'Brazier',
  candles: 'Candles',
  chains: 'Chains',
  cobweb: 'Cobweb',
  coffin: 'Coffin',
  mushrooms: 'Mushrooms',
  runes: 'Runes',
  campfire: 'Campfire',
  cart: 'Cart',
  flowers: 'Flowers',
  grave: 'Grave',
  path: 'Path',
  reeds: 'Reeds',
  standingStone: 'Standing stone',
  stump: 'Stump',
  tent: 'Tent',
};
