export const lossWords = { removed: 'Removed: {things}.', more: '{count} more', undo: 'Put back' };

export const tallyWords = {
  floor: '{count, plural, one {# space of floor} other {# spaces of floor}}',
  terrain: '{count, plural, one {# space of terrain} other {# spaces of terrain}}',
  doors: '{count, plural, one {# door} other {# doors}}',
  walls: '{count, plural, one {# length of wall} other {# lengths of wall}}',
  start: '{count, plural, one {# start space} other {# start spaces}}',
  stairs: '{count, plural, one {# staircase} other {# staircases}}',
  monsters: '{count, plural, one {# monster} other {# monsters}}',
  spawns: '{count, plural, one {# monster of a trigger} other {# monsters of triggers}}',
  treasure: '{count, plural, one {# treasure} other {# treasures}}',
  traps: '{count, plural, one {# trap} other {# traps}}',
  decor: '{count, plural, one {# piece of scenery} other {# pieces of scenery}}',
  regions: '{count, plural, one {# region} other {# regions}}',
  objectives: '{count, plural, one {# objective} other {# objectives}}',
  triggers: '{count, plural, one {# trigger} other {# triggers}}',
  translations: '{count, plural, one {# translation} other {# translations}}',
};
