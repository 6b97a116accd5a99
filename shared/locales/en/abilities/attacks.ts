export const attacks = {
  blast: {
    name: 'Blast {rank}',
    description:
      'The attack may strike every figure within {rank, plural, one {# space} other {# spaces}} of the target space and in sight of it, friends too.',
  },
  bolt: {
    name: 'Bolt',
    description:
      'The attack may fill a line 8 spaces long and 2 wide. It ignores range and strikes everyone inside, friends too.',
  },
  breath: {
    name: 'Breath',
    description:
      'The attack may fill a cone 8 spaces long. It ignores range and strikes everyone inside, friends too.',
  },
  leap: {
    name: 'Leap',
    description:
      'May jump along a row or column, up to twice its remaining movement, and attack every enemy crossed with one roll. This ends its move.',
  },
  sweep: { name: 'Sweep', description: 'A melee attack deals its full damage to every enemy within reach.' },
  bash: {
    name: 'Bash',
    description:
      'May add black dice, up to 5 power dice. Any blank is then a miss, and each surge buys +5 damage and Pierce 2.',
  },
  berserk: {
    name: 'Berserk {rank}',
    description:
      'While wounded, adds or upgrades {rank, plural, one {# power die} other {# power dice}} in each attack.',
  },
  darkPrayer: { name: 'Dark Prayer', description: 'Each surge gives 1 threat, +1 range and +1 damage.' },
  morph: {
    name: 'Morph {rank}',
    description:
      'The overlord picks the colour of {rank, plural, one {# die} other {# dice}} in each attack. A red, blue or white one sets the type of attack.',
  },
  quickShot: {
    name: '{rank, plural, one {Quick Shot} other {Quick Shot #}}',
    description: 'Has {rank, plural, one {# more attack} other {# more attacks}} each time it is activated.',
  },
  swarm: {
    name: 'Swarm',
    description: 'Rolls 1 more power die for each other friend adjacent to the target.',
  },
};
