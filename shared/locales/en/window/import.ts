export const importWords = {
  heading: 'Import a map',
  preview: 'The map as it was read',
  title: 'Title',
  scene: 'Scene',
  choosePicture: 'Choose its picture',
  changePicture: 'Change the picture',
  toCheck: 'To check',
  reading: 'How to read it',
  contents: 'What lives there',
  counts:
    '{floorCells, plural, one {# square} other {# squares}} · {tiles, plural, one {# tile} other {# tiles}} · {doors, plural, one {# door} other {# doors}} · {secretDoors, plural, one {# secret door} other {# secret doors}}',
  waiting: 'Your corrections to “{name}” are kept.',
  resume: 'Go on importing',
  resumed: 'Your earlier corrections are back. Undo removes them.',
  install: 'Add to the library',
  undo: 'Undo',
  tools: 'Corrections',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  fit: 'Whole map',
  leftOut: 'Left out',
  doubt: 'Door or window?',
  columns: 'Squares across',
  cellPixels: 'Pixels to a square',
  shiftRight: 'Shift right',
  shiftDown: 'Shift down',
  tile: 'Tile {tile}',
  outside: 'Play outside the walls too',
  windows: 'Unclosed openings are windows',
  stairs: 'Link cut-off areas by stairs',
  double: 'Double the size',
  doubleDetail: 'So that figures can pass in corridors.',
  stock: 'Stock it',
  stockDetail: 'Monsters, a boss, traps and treasure.',
  showStock: 'Show me what is where',
};

export const mapFormatWords = {
  uvtt: 'Universal VTT',
  foundry: 'Foundry VTT',
  tiled: 'Tiled',
  watabou: 'Watabou One Page Dungeon',
  donjon: 'donjon JSON',
  donjonTsv: 'donjon TSV',
  picture: 'A plain picture',
};

export const roleWords = { ignore: 'Nothing', floor: 'Floor', wall: 'Wall' };

export const cells = 'Click a square, or drag over several.';

export const edges = 'Click between two squares, or drag along a grid line.';

export const toolWords = {
  move: { name: 'Look', hint: 'Drag to look around. Pick a tool to correct the map.' },
  grid: { name: 'Grid', hint: 'Drag over exactly three squares by three of the picture’s own grid.' },
};

export const toolWordsParts = {
  rock: { name: 'Rock' },
  secret: { name: 'Secret' },
  open: { name: 'Gap' },
  start: { hint: 'Click where the heroes come in.' },
};
