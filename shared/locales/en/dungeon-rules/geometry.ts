export const geometry = {
  title: 'Sight, movement and attacks',
  rules: {
    'B3.1': {
      title: 'Line of sight',
      text: 'Sight runs from the centre of one space to the centre of another. Walls, closed doors, rubble and standing figures block it, friends included. A line that only touches a corner is clear. A large figure sees and is seen through any of its spaces. Trees, mist, boulders and crushing walls block it too.',
      unconfirmed: 'That a line which only touches a corner is clear.',
    },
    'B3.2': {
      title: 'Range',
      text: 'Range is counted in spaces from attacker to target. A diagonal counts 1, and an adjacent target is at range 1. A ranged or magic attack fails unless its total range is at least that distance. Melee needs an adjacent target, and ignores the range rolled.',
      unconfirmed: 'How diagonals are counted.',
    },
    'B3.3': {
      title: 'Moving',
      text: 'A figure steps to any of its eight neighbours. It may pass through friends, but not through enemies, closed doors or obstacles, and may neither stop nor attack in a shared space. A diagonal step may go round the end of a wall, or between two enemies or obstacles.',
      unconfirmed: 'The diagonal step between two obstacles.',
    },
    'B3.4': {
      title: 'Large monsters',
      text: 'The whole base must fit at every step. A square base slides in any direction. An oblong one goes lengthways or diagonally, or turns about one end. A large monster takes no stairs, falls into a pit only with its whole base, and is hit once by an attack however many of its spaces are covered.',
      unconfirmed:
        'That each slide or turn of an oblong base costs 1 movement point, and the base sizes of the ice wyrm, lava beetle, medusa, shade and wendigo.',
    },
    'B3.5': {
      title: 'Attacking',
      text: 'Choose a weapon and a target in sight. Roll the weapon’s dice and the hero’s power dice for that kind of attack. Make any re-roll, then buy dice with fatigue. Any X is a miss. Otherwise share out enhancements and spend surges; a weapon’s option may be bought more than once. Wounds are the damage less the target’s armour, which Pierce lowers.',
      ruling:
        'Enhancements and Sorcery go to range as far as it is needed, then to damage. An empty space can be attacked only with an area attack.',
    },
    'B3.6': {
      title: 'Shields',
      text: 'A shield cancels wounds from an attack, and is then spent until its bearer’s next turn starts. Pierce does not affect it. It does nothing against wounds that ignore armour.',
      ruling: 'A ready shield is raised without asking, unless the table setting says to ask.',
    },
  },
};
