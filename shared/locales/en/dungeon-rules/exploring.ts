export const exploring = {
  title: 'Exploring',
  rules: {
    'V3.1': {
      title: 'Revealing a tile',
      text: 'When a hero has line of sight to one space of a tile, be it a room or a length of corridor, the whole tile is revealed.',
      ruling:
        'This is checked at set-up and whenever sight may have changed. A move pauses at a reveal and keeps its unspent points. No figure enters an unexplored space, but such spaces do not block this sight. Figures block this sight and that of searches, unless the table setting says not.',
    },
    'V3.2': {
      title: 'Fog tokens',
      text: 'A fog token lies on each unexplored exit. When a hero sees it, the tile behind takes its place.',
    },
    'V3.3': {
      title: 'Everything appears at once',
      text: 'Monsters, chests and scenery appear with their tile, even those that no hero can see.',
      ruling:
        'A part of the tile that a secret door shuts off stays unexplored, with all that it holds, until that door opens or another way leads there.',
    },
    'V3.4': { title: 'Monsters and fog', text: 'No monster may step onto a fog space.' },
    'V3.5': {
      title: 'Monsters and secret passages',
      text: 'Once a secret passage is discovered, monsters may use it, whether or not a hero has opened it.',
      ruling:
        'They open it for 2 movement points. If the tile behind is a secret passage, that reveals it. Any other unexplored tile stays closed to them.',
    },
    'V3.6': {
      title: 'Secret doors',
      text: 'A secret door is one space wide. It is opened for 2 movement points, from straight in front or from a diagonal.',
    },
    'V3.7': {
      title: 'Inside a secret passage',
      text: 'A figure inside a secret passage sees all of its exits, and needs no search.',
      ruling:
        'It does not matter how the figure came there. A monster inside may use any exit whose far side is explored, and the heroes learn of that exit as it opens.',
    },
    'V3.8': {
      title: 'Hidden traps',
      text: 'The heroes cannot see a trap until it is found or sprung. Only boulders, and lava that the scenario does not hide, are in plain view.',
    },
    'V3.9': {
      title: 'Detected traps',
      text: 'A detected spiked pit or cave-in is marked with a threat token, which does not say which of the two it is. Any other detected trap is placed on the map, and is live.',
    },
  },
};
