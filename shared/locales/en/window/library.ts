export const libraryWords = {
  heading: 'Library',
  homeDetail: 'Open, import, generate, share',
  own: 'Added by you',
  shipped: 'Comes with Oubliette',
  noneOwn:
    'This shelf is yours. Drop a friend’s .oubliette file or a map on this window, or have one generated.',
  unplayable: '“{title}” cannot be played as things stand.',
  open: 'Open a file',
  openDetail: 'Oubliette, Universal VTT, Foundry, Tiled, Watabou, donjon, or a picture of a map',
  chapters: 'Campaign, {count, plural, one {# chapter} other {# chapters}}',
  author: 'By {author}',
  version: 'Version {version}',
  licence: 'Licence: {licence}',
  partOf: 'Part of the campaign “{title}”.',
  play: 'Play',
  editCopy: 'Edit a copy',
  openInEditor: 'Open in the editor',
  spoilTitle: 'See all its secrets?',
  spoilText:
    'The editor shows every room, trap and monster of “{title}”. If you mean to play it as a hero, turn back.',
  remove: 'Remove',
  removeTitle: 'Remove it from the library?',
  removeText:
    '“{title}” will be removed{kind, select, campaign {, with its scenarios} other {}}. Saved games keep their own copy.',
};

export const inboxWords = {
  dropTitle: 'Drop it to open it',
  dropText: 'A scenario, a campaign, a pack, or a map from another tool',
  reading: 'Reading “{name}”…',
  unreadable: 'The file could not be read. It may be a folder, or it may have been moved.',
  refused: 'This cannot be opened',
  refusedText: '“{name}” was not added, and nothing has changed.',
  packAdded: 'Pack added',
  packAddedText: 'New games will use what “{name}” holds.',
  installed: 'Added to your library',
  held: 'Already in your library',
  warnings: '{count, plural, one {# warning} other {# warnings}} for its author, which may spoil it',
  clash:
    '{age, select, newer {A newer version} older {An older version} other {Another copy of this version}}',
  clashText:
    'You have version {installed} of “{title}”, by {author}. {age, select, same {This one has the same number, but is not the same} other {This is version {offered}}}.',
  gamesKeepTheirs: 'Games already begun keep the version that they began with.',
  keepMine: 'Keep mine',
  keepBoth: 'Keep both',
  replace: '{age, select, newer {Update} older {Go back to it} other {Replace mine}}',
};

export const publishWords = {
  publish: 'Publish',
  export: 'Export',
  draft: 'Your draft',
  written: '“{name}” is ready to be saved.',
  notWritten: 'Nothing was written. Mend this first.',
};

export const formatWords = {
  bundle: { name: 'Oubliette file', detail: 'All that a friend needs to play it, pictures included.' },
  install: { name: 'Add to my library', detail: 'To play it here.' },
  booklet: { name: 'PDF booklet', detail: 'The story and a keyed map, to print. Shows every secret.' },
  uvtt: { name: 'Universal VTT', detail: 'Picture, walls and doors for other tabletops, secret ones too.' },
  overlordMap: { name: 'The overlord’s map', detail: 'A PNG picture with every secret.' },
  heroesMap: { name: 'The heroes’ map', detail: 'A PNG picture with no monster, trap or secret.' },
};

export const generateWords = {
  title: 'Generate a scenario',
  text: 'A stocked map that nobody has seen. The same choices always give the same one.',
  place: 'Place',
  dungeon: 'Dungeon',
  wilderness: 'Wilderness',
  level: 'Monster level',
  size: 'Squares a side, {min} to {max}',
  seed: 'Seed',
  another: 'Another',
};
