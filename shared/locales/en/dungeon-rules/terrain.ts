export const terrain = {
  title: 'Terrain',
  rules: {
    'B4.1': {
      title: 'Rubble and water',
      text: 'Rubble blocks movement and sight. Water blocks movement only, and cannot be jumped. A flying figure crosses both, but stops on neither.',
    },
    'B4.2': {
      title: 'Pits',
      text: 'Falling in deals 1 wound, ignoring armour. Climbing out to a free adjacent space costs 2 movement points. Pit spaces that touch form one pit, which is crossed at no further harm. From inside, a figure sees only that pit and the spaces next to itself; those outside see in as usual.',
      ruling: 'A pit is jumped in a straight line, for 3 movement points per pit space and 1 to land.',
    },
    'B4.3': {
      title: 'Stairs',
      text: 'The two ends of a staircase count as adjacent, for movement and for attacks. From one end, a figure sees the other end and the spaces round it. From beside one end, it sees only the other end.',
    },
    'B4.4': {
      title: 'Mud and trees',
      text: 'Entering mud or a tree costs 2 movement points. A tree blocks sight, and a figure in it has Shadowcloak. A large monster is slowed by mud only when its whole base is in it, and one tree space is enough to hide it.',
    },
    'B4.5': {
      title: 'Ice',
      text: 'A figure rolls a power die for each ice space that it enters, and a surge ends its turn. Ice can be jumped like a pit. Fly and Tread Ice ignore it.',
      ruling:
        'A jump costs 3 movement points per ice space, plus the landing. A figure moved by force rolls nothing.',
    },
    'B4.6': {
      title: 'Mist',
      text: 'Mist blocks sight but not movement. A figure in it sees only adjacent spaces, and is seen only from them. It is terrain, unlike the fog tokens that mark what is unexplored (V3.2).',
    },
    'B4.7': {
      title: 'Dart fields',
      text: 'A figure rolls a power die for each step into a dart field. Unless it shows an enhancement, the figure takes 1 wound, ignoring armour, and a daze token. A large monster is at risk if any part of it is in the field.',
      ruling: 'Any figure sets off a hidden field, which stops that move. Fliers are unhurt.',
      unconfirmed: 'The roll and its effect.',
    },
    'B4.8': {
      title: 'Boulders and ramps',
      text: 'A boulder is 2 spaces wide and blocks like a wall. Each round it rolls straight on by the range shown on a red and a yellow die, and ramps turn it. It kills the monsters that it runs over, crushes heroes (V5.5) and clears rubble, but passes over figures in a pit. A wall, a closed door or another boulder destroys it. So does a pit that holds all of it, which crushes whoever is beneath.',
      ruling:
        'It rolls once it is revealed, or when the scenario starts it. An X counts 0. Soaring monsters escape it.',
      unconfirmed: 'The boulder’s size.',
    },
    'B4.9': {
      title: 'Crushing walls',
      text: 'A crushing wall advances 1 space as the overlord’s turn starts. It pushes figures ahead of it for 1 wound, and kills any that it pins against a wall or a closed door. It clears rubble, passes over pits, and is removed when it reaches a wall or a closed door.',
      ruling:
        'It starts when it is detected, or when a hero steps in its way on its tile. A pinned hero falls unconscious. Figures in a pit and soaring monsters escape it.',
    },
    'B4.10': {
      title: 'Corrupted ground',
      text: 'The overlord gains 2 threat for each point of life that a hero loses on corrupted ground, and 1 for each fatigue spent there. It blocks neither movement nor sight, and does nothing to monsters.',
      ruling: 'Only the life that is really lost counts. A hero who flies feeds it nothing.',
      unconfirmed: 'Both rates.',
    },
  },
};
