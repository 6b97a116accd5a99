export const appWords = {
  range: 'From {min} to {max}.',
  close: 'Close',
  stopJob: 'Stop',
  cancel: 'Cancel',
  home: 'Home',
  settings: 'Settings',
  rules: 'Rules',
  credits: 'Credits',
  language: 'Language',
  scale: 'Interface size',
  percent: '{share, number, percent}',
  largerScales: 'A larger window offers larger sizes.',
  sounds: 'Sounds',
  effectsVolume: 'Effects',
  ambienceVolume: 'Ambience',
  soundsDetail: 'Dice, steps, blows and doors',
  mute: 'Mute',
  unmute: 'Unmute',
  spaceKey: 'Space',
  enterKey: 'Enter',
  escapeKey: 'Esc',
  tableOptions: 'Table options',
  optionsElsewhere:
    'Physical dice and house rules belong to each game. Choose them when you start one, or here while you play.',
  saveReport: 'Save a report',
  errorTitle: 'The torch has gone out',
  errorText: 'This screen ran into a fault. Your game is safe: every step was saved as it happened.',
  errorDetails: 'Technical details',
  reload: 'Light it again',
};

export const creditWords = {
  project: {
    title: 'Oubliette {version}',
    text: 'An unofficial fan tool for La Grosse variante, a variant of Descent: Journeys in the Dark. It is neither made nor endorsed by Fantasy Flight Games. Free software under the MIT licence.',
  },
  icons: {
    title: 'Icons',
    text: 'By Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0. Recoloured for the game.',
  },
  fonts: {
    title: 'Typefaces',
    text: 'Cinzel by Natanael Gama, Alegreya Sans by Juan Pablo del Peral and Oxanium by the Oxanium Project Authors, under the SIL Open Font License 1.1.',
  },
};

export const jobWords = {
  reading: 'Reading the file…',
  previewing: 'Laying out the map…',
  installing: 'Adding it to the library…',
  generating: 'Digging the dungeon…',
  exporting: 'Writing the file…',
  printing: 'Laying out the pages…',
  keepsake: 'Making the keepsake…',
  checking: 'Checking the library’s scenarios…',
};
