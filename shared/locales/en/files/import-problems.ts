export const importCause = {
  unknownFormat:
    'Oubliette does not know this kind of file. It opens its own scenarios and bundles, Universal VTT, Foundry, Tiled, Watabou and donjon maps, and PNG, JPEG or WebP pictures.',
  loneCampaign: 'This is a campaign’s outline, without its scenarios. Open its .oubliette file.',
  mapTooLarge:
    'The map measures {width, number} × {height, number} squares, and the limit is {limit} × {limit}.',
  tooMany:
    'The map holds more than {limit, number} {what, select, segments {wall segments} cells {squares in all its layers and shapes} elements {XML elements} other {separate rooms and corridors}}.',
  noFloor: 'No square of this map was found to be floor.',
  noFloorLayer:
    'This map has no tile layer with anything on it, and no shapes named as floor, so there is nothing to walk on.',
  tooLittleFloor:
    'The floor has only {count, plural, one {# square} other {# squares}} in one piece. Four heroes and a goal need {needed}.',
  notSquare: 'This map is {name}. Only an orthogonal map fits a grid of squares.',
  tileset: 'This is a Tiled tileset, not a map. Open the .tmx, .tmj or .json map that uses it.',
  thumbnail:
    'This picture is too small for the scene, which needs at least {width} by {height} pixels. It may be a thumbnail: choose the map itself.',
  noScene: 'This file has one entry to a line, like a Foundry pack, but none of them is a scene.',
  packTooLong:
    'This pack has more than {limit, number} lines. In Foundry, export the one scene that you want.',
  badLayer: 'The layer “{name}” is damaged: it should hold {count, number} tiles, and does not.',
  unknownEncoding:
    'The layer “{name}” is stored as “{found}”. Oubliette reads CSV, XML and base64, plain or with gzip, zlib or zstd.',
  xmlEntities: 'This XML file defines entities of its own, which no Tiled map does. It was not read.',
  xmlTooDeep: 'Elements are nested more than {limit} deep.',
  xmlCutOff: 'The file ends before its closing map tag: it was cut off.',
  badXml: 'This is not valid XML.',
  badJson: 'This is not valid JSON.',
  unknownToken: '“{name}” is not a square of a donjon map.',
};

export const importWarning = {
  floorFromWalls:
    'The file does not say which squares are floor. Those inside the walls were taken{outside, select, true {, with the ground outside} other {}}. A closed shape with no door that stands within them counts as solid rock.',
  gaps: '{count, plural, one {# room is} other {# rooms are}} open to the outside through a gap in the wall. The floor ends at the gap.',
  thinWays:
    'The floor is too thin or slanted for the grid in {count, plural, one {# place} other {# places}}, where a way was opened.',
  doorsOutside:
    'Floor may be lost: {count, plural, one {# door stands outside the walls and was} other {# doors stand outside the walls and were}} left out. To keep the ground there, play outside the walls too.',
  pictureElsewhere:
    'The file holds no picture, only a name: “{name}”. Oubliette draws the floor, and the editor can put the picture under it.',
  pictureApart: 'The scene’s picture is a separate file, “{name}”. Without it, Oubliette draws the floor.',
  sceneGuessed:
    'The file holds several scenes, and “{name}” was taken. Choose another with --scene: {names}.',
  pictureStretched:
    'The picture does not have the scene’s shape, and was stretched to fit. Check that it is the right one.',
  keyPlaced:
    '{count, plural, one {# door is locked. Its key lies} other {# doors are locked. One key opens them all, and lies}} where the heroes can get without it.',
  guardedDoorsLost:
    '{count, plural, one {# secret or locked door does not stand between two squares of floor, and was} other {# secret or locked doors do not stand between two squares of floor, and were}} left out.',
  clearWalls:
    '{count, plural, one {# window, fence or one-way wall is now a plain wall} other {# windows, fences or one-way walls are now plain walls}}.',
  passableWalls:
    '{count, plural, one {# wall that can be walked through was} other {# walls that can be walked through were}} left out.',
  wallsOffPicture:
    '{count, plural, one {# wall or door lies in the margin round the scene, and was} other {# walls or doors lie in the margin round the scene, and were}} left out.',
  notSquareGrid: 'The scene has hexagons or no grid, so squares of its grid’s size were laid over it.',
  severalLevels: 'The scene has {count} levels, and the walls of all of them were laid on one map.',
  floorFromPicture: 'The file has no walls, so the floor was guessed from the picture.',
  allFloor: 'The file has no walls, so every square was taken for floor.',
  openPortals:
    '{count, plural, one {# opening is} other {# openings are}} not marked as closed, which may mean an open door or a window. Taken for {windows, select, true {windows, and walled up} other {open doors}}.',
  noPicture: 'The file has no picture, so Oubliette draws the floor.',
  pictureLeftOut:
    'A .json scenario carries no pictures, so they were left out. Write a .oubliette file to keep them.',
  editedElsewhere:
    'Oubliette exported this file, but its walls or doors have changed since. The map was read from those, without the story or the monsters.',
  gridFound: 'The grid was guessed: {pixels, number} pixels to a square. Check that it lines up.',
  gridNotFound:
    'No grid was found in the picture, so a square was given {pixels, number} pixels. Line it up.',
  rolesGuessed: 'Tiled does not say what is floor or wall. Floor: {floor}. Wall: {wall}.',
  rimIsWall:
    'The tiles round the map’s rim ({names}) were taken for walls. If they are open ground, make them floor.',
  rimIsFloor:
    'The tiles round the map’s rim ({names}) were taken for open ground. If they are rock, make them walls.',
  collisionShapes: 'Tiles with a collision shape were taken for walls: {names}.',
  hiddenLeftOut: 'These layers are hidden in Tiled, and were left out: {names}. Give one a role to use it.',
  hiddenRead: 'These layers are hidden in Tiled, but were read all the same: {names}.',
  templates:
    'Templates are separate files and are not read: {names}. Their objects’ kind and size were guessed, so check them, or export from Tiled with “Detach templates” on.',
  tilesetsApart:
    'These tilesets are separate files and are not read: {names}. To use their classes, collision shapes, terrains and alignment, export from Tiled with “Embed tilesets” on.',
  otherGame:
    'The file’s monsters, traps and treasure belong to another game. The overlord’s notes name them, and none is placed.',
  textCut: 'A story or a note was longer than {limit, number} characters, and its end was cut.',
  tileArt: 'Tileset pictures are separate files and are not imported: Oubliette draws the floor.',
  plainDoors:
    '{count, plural, one {# locked or trapped door is now an ordinary door} other {# locked or trapped doors are now ordinary doors}}.',
  unknownDoors:
    '{count, plural, one {# door is} other {# doors are}} of an unknown type, and taken for ordinary.',
  columns:
    '{count, plural, one {# column stands between squares and was} other {# columns stand between squares and were}} left out.',
  unreachable:
    'Floor is lost: {parts, plural, one {# area} other {# areas}} ({cells, plural, one {# square} other {# squares}}) cannot be reached from the start, and {parts, plural, one {was} other {were}} left out.',
  linked: '{count, plural, one {# area} other {# areas}} could not be reached on foot, so stairs were added.',
  fords:
    'Obstacles cut off part of the map, so a way was made over {count, plural, one {# square} other {# squares}}.',
  startGuessed: 'The file marks no entrance, so a start was chosen.',
  notStocked: 'The map is too cramped to stock, so it was left empty.',
};
