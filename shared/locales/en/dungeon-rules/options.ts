export const options = {
  title: 'Options and open points',
  rules: {
    'V6.18': {
      title: 'Friends block the way',
      text: 'As a table setting, figures may not pass through their own side.',
      ruling: 'Fliers still pass, and an unconscious hero blocks nobody.',
    },
    'V6.19': {
      title: 'Everyone grapples',
      text: 'As a table setting, every figure has Grapple 1 (V6.12), and those that already had it hold one figure more.',
      ruling:
        'Holds may be mutual. This option’s hold forbids only leaving the space. A soaring figure neither holds nor is held by it.',
    },
    'V6.20': {
      title: 'Points left open',
      text: 'The variant is silent on a few points of the base game. They are settled here.',
      ruling:
        'A master monster still pays 50 coins, to its killer, and so does a boss. Fatigue buys black dice and upgrades none. A power potion fills the attack up to five power dice. Aim and Dodge re-rolls come before dice bought with fatigue. Breath is a cone 8 spaces long, and 1, 3, then 5 wide. Bolt is a line 8 long and 2 wide. The feat that cancels a trap card cancels a trap sprung within 3 spaces. It removes the trap, and works on an ambush too.',
      unconfirmed: 'The shapes of the Breath and Bolt templates.',
    },
  },
};
