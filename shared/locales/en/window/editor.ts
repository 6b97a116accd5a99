export const draftWords = {
  editor: 'Editor',
  editorDetail: 'Draw, generate or import a scenario',
  home: 'Home',
  begin: 'Begin',
  drafts: 'Drafts',
  none: 'No drafts yet. Whatever you begin is saved here as you work.',
  copy: 'Make a copy',
  remove: 'Delete the draft',
  removeWarning: '“{title}” will be gone for good. Files published from it, and games begun with it, stay.',
};

export const starterWords = {
  dungeon: { name: 'New dungeon', detail: 'Rooms, corridors and secret doors' },
  wilds: { name: 'New wilderness', detail: 'Outdoor zones, with ambushes' },
  generate: { name: 'Generate a map', detail: 'Stocked, to play at once or to edit' },
  import: { name: 'Import a map', detail: 'Universal VTT, Foundry, Tiled, Watabou, donjon or a picture' },
  campaign: { name: 'New campaign', detail: 'Chain scenarios into one story' },
};

export const saveWords = { saved: 'Saved', saving: 'Saving…', failed: 'The last change is not saved' };

export const leaveWords = {
  kept: 'Your changes wait on this device, and are saved as soon as the host can take them.',
  leave: 'Leave the draft',
  stay: 'Stay',
};

export const workshopWords = {
  undo: 'Undo (Ctrl+Z)',
  redo: 'Redo (Ctrl+Y)',
  publish: 'Publish',
  next: 'Continue',
  versionDetail: 'Raise the version each time, and friends are offered the newer one.',
  forms: 'Forms',
  checks: 'Checks',
  playable: 'Ready to play.',
  error: 'Error',
  warning: 'Warning',
  mendFirst: 'First mend the errors listed under Checks.',
  keys: 'Arrows point. Enter begins a drag, and ends it. Shift+arrows pan, + and − zoom.',
};

export const tabWords = {
  map: 'Map',
  story: 'Story',
  quest: 'Quest',
  bestiary: 'Bestiary',
  playtest: 'Playtest',
};

export const playWords = {
  play: 'Play',
  playFromHere: 'Play from here',
  from: 'Where the heroes start',
  fromHere: 'From here: {name}',
  fromStart: 'From the start',
  party: 'Party',
  heroes: '{count} heroes',
};

export const formWords = {
  name: 'Name',
  icon: 'Icon',
  picture: 'Picture',
  choose: 'Choose…',
  remove: 'Remove',
  stillReads: 'The {tag, select, en {English} fr {French} other {{name}}} still reads: {text}',
  otherLanguage: 'Another language',
  missing: '(no longer there)',
  searchIcons: 'Search, in English: wolf, skull, sword…',
  noIcon: 'No icon has that in its name.',
  writing: 'Writing in',
  writingDetail: 'One language is enough. Players read another where theirs is missing.',
};

export const mapWords = {
  wholeMap: 'Whole map',
  selectHint: 'Select a tile or anything on it to edit it here.',
  areaHint:
    'Drag it to move it with all that it holds, or copy, turn or delete it from the bar below the map.',
  tiles: '{count, plural, one {# tile} other {# tiles}}',
  monsters: 'Monsters for 2, 3 and 4 heroes: {two}, {three}, {four}',
  treasure: 'Gold piles: {goldPiles} of 3. Chests: {chests} of 2',
  stock: 'Stock it for me',
  stockWarning:
    'This replaces the monsters, wanderers, traps, treasure and objectives, and removes the bosses with their triggers. Undo brings them back.',
  background: 'Background picture',
  backgroundDetail: 'It is drawn in place of the floor, and revealed tile by tile.',
  cellPixels: 'Pixels to a space',
  shiftRight: 'Shift right',
  shiftDown: 'Shift down',
  tileStory: 'Read out when it is revealed',
  notes: 'Notes for the overlord alone',
  secret: 'Secret passage',
  secretDetail: 'Walled all round, but for its doors.',
};

export const storyWords = {
  title: 'Title',
  summary: 'Summary, which spoils nothing',
  author: 'Author',
  licence: 'Licence',
  version: 'Version',
  cover: 'Cover',
  readOut: 'Story',
  intro: 'Opening',
  victory: 'If the heroes win',
  defeat: 'If the heroes lose',
  play: 'Play',
  lowestLevel: 'Lowest level',
  highestLevel: 'Highest level',
  minutes: 'Minutes',
  feats: 'Deal feat cards',
};

export const chapterWords = {
  undo: 'Undo',
  chapters: 'Chapters',
  detail: 'The party goes to town between chapters, and the story goes on after a loss.',
  chapter: 'Chapter',
  scenario: 'Scenario',
  second: 'Then, with no town between',
  noSecond: 'Nothing',
  title: 'Title, if not the scenario’s',
  story: 'Read in town, before setting out',
  draft: '{title} (draft)',
  moveUp: 'Move up',
  town: 'Name of the town',
  ending: 'Ending',
};
