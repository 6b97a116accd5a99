export const packWords = {
  button: 'Your own content{count, plural, =0 {} one { · # pack} other { · # packs}}',
  heading: 'Your own content',
  purpose:
    'A pack is a text file that adds or changes heroes, monsters, items and feats, to match your box or your house rules. It applies to new games only.',
  add: 'Add a pack file',
  example: 'Save an example to edit',
  list: 'Your packs: the last one wins',
  none: 'None yet. Games use the core content.',
  unusable: 'Not in use: it may need a pack that is switched off or gone.',
  remove: 'Remove',
  removeTitle: 'Remove this pack?',
  removeText:
    'Games already begun keep their copy of “{name}”, and your file stays where it is. Campaign heroes who come from it, or own its items, need it to play again.',
};

export const countWords = {
  heroes: '{count, plural, one {# hero} other {# heroes}}',
  monsters: '{count, plural, one {# monster} other {# monsters}}',
  items: '{count, plural, one {# item} other {# items}}',
  feats: '{count, plural, one {# feat} other {# feats}}',
  dice: '{count, plural, one {# die} other {# dice}}',
};

export const severityWords = { error: 'Error', warning: 'Warning' };
