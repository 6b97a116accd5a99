import { momentNames } from '../dungeon/names.ts';
export const bookletWords = {
  author: 'by {author}',
  levels: 'Levels {min} to {max}',
  level: 'Level {min}',
  heroes: '2 to 4 heroes',
  minutes: 'About {minutes} minutes',
  chapters: '{count, plural, one {# chapter} other {# chapters}}',
  version: 'Version {version}',
  imprint: 'Version {version} • Licence: {licence}',
  spoilers: 'For the overlord’s eyes only. Made with Oubliette.',
  chapter: 'Chapter {number}',
  contents: 'Chapters',
  epilogue: 'Epilogue',
  objectives: 'Objectives',
  briefing: 'For the overlord',
  figures: 'Monsters',
  arrivals:
    'These numbers include the monsters of ambushes and events. An event that repeats is counted once.',
  party: '{size} heroes',
  wanderers: 'Wandering monsters: {names}.',
  bossLife: '+{count} life',
  bossLifePerHero: '+{count} life for each hero',
  bossArmour: '+{count} armour',
  finalBoss: 'final boss',
  mapPart: '{title}, part {part} of {parts}',
  key: 'Key to the map',
  secretPassage: 'secret passage',
  doorTo: '{door} to {label}',
  events: 'Events',
  everyTime: 'every time',
  victory: 'If the heroes win',
  defeat: 'If the overlord wins',
  labelled: '{label}: {text}',
  atLeast: 'at least {count}',
  atMost: 'at most {count}',
};

export const momentWords = {
  ...momentNames,
  actionDeclared: 'An action is declared',
  orderPlaced: 'An order is placed',
  doorOpened: 'A door is opened',
  escortFell: 'An escorted figure falls',
};

export const conditionWords = {
  counter: 'if “{name}” is {range}',
  round: 'if the round is {range}',
  heroes: 'with {range} heroes',
  monsters: 'if the monsters on the board number {range}',
  revealed: 'if {name} is {is, select, true {revealed} other {not revealed}}',
};

export const actionWords = {
  story: '{name}',
  hint: 'Hint: {name}',
  count: 'Add {count} to “{name}”.',
  spawn: 'Place {name} in {place}{count, plural, =2 {} other {, with # heroes or more}}.',
  openDoor: 'Open the door {name}.',
  closeDoor: 'Close the door {name}.',
  reveal: 'Reveal {name}.',
  terrain: 'The terrain of {place} becomes: {name}.',
  start: 'Set the hazard in {place} moving.',
  timer: 'Start the timer “{name}”: {count, plural, one {# round} other {# rounds}}.',
  stopTimer: 'Stop the timer “{name}”.',
  threat: 'The overlord {name, select, gain {gains} other {loses}} {count} threat.',
  end: '{name, select, heroes {The heroes win} other {The overlord wins}}.',
};
