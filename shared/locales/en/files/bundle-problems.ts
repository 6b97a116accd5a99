export const bundleCause = {
  zipCutOff: 'The bundle ends too soon: it was cut off. Ask for the file again.',
  zipDamaged: 'The bundle is damaged. Ask for the file again.',
  entryDamaged: '“{name}” is damaged, or is not the size that the bundle claims. Ask for the file again.',
  entryLocked:
    '“{name}” is encrypted, or packed in a way that Oubliette does not read. Zip it again with no password.',
  unsafePath: 'The bundle holds “{name}”, a path that leads outside it.',
  entryTwice: 'The bundle holds “{name}” twice.',
  tooManyEntries: 'The bundle holds more than {limit, number} files.',
  unpacksTooLarge: 'Unpacked, the bundle is larger than the limit of {megabytes} MB.',
  tooMuchText: 'The bundle’s scenarios are larger than the limit of {megabytes} MB.',
  notBundle: 'This zip file is not an Oubliette bundle: it holds no “{name}”.',
  isSave:
    'This is an exported game, hero or campaign in progress. Import it from Saved games or from Campaign.',
  missingEntry: 'The bundle lacks “{name}”.',
  wrongId: 'The id is “{found}”, but the file’s name says “{name}”.',
  inEntry: 'In {name}: {message}',
  leftBehind:
    'Heroes, feats and the shop belong to whoever plays, so the file does not carry what your packs do to: {names}. Share the packs too.',
  missingPicture:
    'The picture {name} is missing, so play goes on without it. Only a .oubliette file carries pictures.',
  alteredPicture:
    '“{name}” is not the picture that its name stands for. Change pictures in the editor, then publish again.',
  notPicture: 'This is not a PNG, JPEG or WebP picture.',
  pictureDamaged: 'The picture is damaged or cut off.',
  pictureTooHeavy: 'The picture is larger than the limit of {megabytes} MB.',
  pictureTooLarge:
    'The picture measures {width, number} × {height, number} pixels. The limit is {side, number} a side and {megapixels} million in all.',
  exportTooLarge: 'The file would be larger than the limit of {megabytes} MB. Use smaller pictures.',
  chooseScenario: 'Choose one of this file’s scenarios with --scenario: {names}.',
  isPack: 'This is a pack of heroes, monsters or items, not a map.',
  shippedId:
    '“{id}” belongs to a {kind, select, campaign {campaign} other {scenario}} that comes with Oubliette. Give yours another id.',
  shippedInstead:
    '“{title}” has the id of a scenario that comes with Oubliette, so the campaign will use that one and not its own copy.',
};
