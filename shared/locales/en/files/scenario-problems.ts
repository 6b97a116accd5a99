export const scenarioCause = {
  rowTooLong: 'This row is longer than the limit of {limit} cells.',
  tooManyEdges: 'The walls and doors are longer in all than the largest map has room for.',
  badTileKey: 'A tile’s key is one character, other than a dot or a space, so “{name}” will not do.',
  unknownFloor: 'The character “{name}” at {at} is not a key of "tiles". Write a dot for solid rock.',
  unknownTerrain:
    'The character “{name}” at {at} is not terrain. Write a dot for plain ground, or one of these: {known}.',
  emptyTile: 'The tile “{name}” has no cell in "floor".',
  offFloor: '{at} is not on the floor.',
  onTerrain:
    '{at} is {terrain, select, rubble {under rubble} water {in water} lava {in lava} pit {in a pit} other {on ground where nobody can safely stand}}.',
  overlap: '{at} is already taken by {other}.',
  doesNotFit:
    'This monster’s base of {width}×{height} does not fit at {at}: it needs clear floor of one tile, with no wall or door across it.',
  tooFewStarts: 'Four heroes need 4 start spaces, and there {count, plural, one {is #} other {are #}}.',
  notOnGridLine:
    '{from} to {to} does not run along a grid line. The two corners must differ, and share their x or their y.',
  noFloorBeside: '{from} to {to} needs floor on both sides, but {at} is solid rock.',
  doorsOverlap: 'This door lies across {other}.',
  wideSecretDoor: 'A secret door is 1 space wide (V3.6), and this one is {width}.',
  emptyRange: 'The minimum, {min}, is above the maximum, {max}.',
  unknownName:
    '{what, select, monster {Unknown monster} item {Unknown item} key {Unknown key} boss {Unknown boss} door {Unknown door} secretDoor {Unknown secret door} tile {Unknown tile} action {Unknown action} order {Unknown order} escort {Unknown escorted figure} hazard {Unknown boulder or crushing wall} object {Unknown object} lever {Unknown lever} region {Unknown region} timer {No trigger starts the timer} counter {No trigger changes the counter} other {Unknown boss or monster}} “{name}”.',
  duplicateId: 'The id “{name}” is already used by {other}.',
  needlessOf: 'The moment “{name}” takes no "of".',
  bossCount:
    'With {heroes} heroes, the boss “{name}” is {count, plural, =0 {not on the map} other {on the map # times}}.',
  keyNotPlaced: 'The key “{name}” is needed here, but "treasure" puts it nowhere.',
  keyLockedAway: 'The key “{name}” lies behind its own door, or behind one whose key is locked away too.',
  unreachableTile: 'No way leads from the start to the tile “{name}”.',
  unreachableTreasure: 'No way leads from the start to the treasure at {at}.',
  unreachableObject: 'No way leads from the start to the object at {at}.',
  unreachableObjective: 'The heroes cannot reach this objective.',
  secretObjective:
    'This objective may be out of reach but for a secret passage, which the heroes may never find.',
  caveInCutsOff:
    'Once every cave-in has fallen, this one’s rubble cuts off {at}, where a hero or an objective could be (V5).',
  tooManyEntries: 'There are {count, number} entries here, above the limit of {limit, number}.',
  regionsTooLarge: 'Together, the regions cover more than the limit of {limit, number} cells.',
  trapTooLarge: 'This trap covers more than the limit of {limit} cells.',
  notAZone: 'Outdoors, each tile is a full zone of 6×6 (V8.3), and “{name}” is not.',
  zoneOffGrid:
    'The zone “{name}” is out of line with the zone at {at}. Zones lie side by side, on one grid of 6×6.',
  ambushIndoors: 'An ambush belongs in an outdoor scenario (V8.1).',
  trapOutdoors: 'Outdoors, traps are ambushes (V8.1), and this one is not.',
  thickCrushingWall: 'A crushing wall is a single row of cells, across the way that it moves.',
  noRoomToRoll:
    'A boulder or a ramp needs 2×2 of clear floor, with no wall or door across it, and {at} has none.',
  emptyRegion: 'This region covers no floor.',
  tooFewFigures:
    'This tile holds more of this monster than the box has figures, which is {figures}. They will all appear (V2.4).',
  noWandererFigure: 'This monster has no figure, so it can never wander in (V2.3).',
  triggerLoop:
    'This trigger would never stop: it opens a door whose triggers close and open it again, over and over.',
  namelessButton: 'A button needs a name, which the overlord reads on it.',
  noPicture: 'This action has no picture to show.',
  needlessCost: 'Only a button has a cost.',
  noActor: 'No figure sets this moment off, so nobody has acted.',
  notLasting: 'A trigger that holds all the time can only change figures and show reminders.',
  onlyLasting: 'A reminder belongs in a trigger that holds all the time.',
  powersOnly: 'Only a power can do this, and a trigger cannot.',
  wrongObject:
    'This object {need, select, life {has no life, so it cannot be attacked} portable {cannot be carried} other {cannot be used}}.',
  carriedWithLife: 'An object that has life cannot be carried.',
  barredWithKey: 'Only a trigger opens this door, so it takes no key.',
  neverOpened: 'Only a trigger can open this door, and none does.',
  idleLever: 'This lever does nothing: no trigger or objective names it.',
  idleBoulder: 'This boulder waits, and no trigger starts it.',
  openerLockedAway: 'The heroes cannot reach the lever, or whatever else opens this locked door.',
  twoPlacesAtOnce:
    'All objectives must hold at once, and the heroes cannot stand both here and where {other} wants them.',
  crampedGoal:
    'Four heroes need 4 spaces to meet this objective, and there {count, plural, one {is #} other {are #}}.',
  unusualTreasure: 'A dungeon holds 3 gold piles and 2 chests (V9.4). This one has {goldPiles} and {chests}.',
};
