import { TOKEN, TRAP } from './choices.ts';

export const refereeMessages = {
  'log.referee.hidden': 'The referee makes a change out of sight.',
  'log.referee.moves': 'The referee moves <b>{who}</b>.',
  'log.referee.adds': 'The referee adds <b>{who}</b>.',
  'log.referee.removes': 'The referee removes <b>{who}</b>.',
  'log.referee.stat':
    'The referee sets the {stat, select, life {life} fatigue {fatigue} other {coins}} of <b>{who}</b> to {value}.',
  'log.referee.tokens': `The referee sets the ${TOKEN} tokens of <b>{who}</b> to {value}.`,
  'log.referee.threat': 'The referee sets threat to {value}.',
  'log.referee.gives': 'The referee gives <b>{who}</b>: {item}.',
  'log.referee.door':
    'The referee {to, select, open {opens} closed {closes} locked {locks} unlocked {unlocks} other {hides}} a door.',
  'log.referee.trap': `The referee leaves ${TRAP} on a space.`,
  'log.referee.reveals': 'The referee reveals <b>{tile}</b>.',
  'log.referee.hides': 'The referee hides <b>{tile}</b>.',
  'log.referee.cancels': 'The referee cancels what was pending.',
  'log.referee.endsTurn': 'The referee ends the turn.',
  'log.referee.endsGame': 'The referee ends the game.',
  'refuse.nothingPending': 'Nothing is pending.',
  'refuse.notExplored': 'Pick a space of explored floor.',
  'refuse.noRoom': 'The explored floor has no room for that figure.',
  'refuse.lastHero': 'The last hero cannot be removed. End the game instead.',
  'refuse.tooMuchFatigue': 'This hero has at most {most} fatigue.',
  'refuse.notSecret': 'Only a secret door can be hidden.',
  'refuse.noTile': 'Pick a tile or a fog token.',
  'refuse.heroOnTile': 'A hero is on that tile. Move the hero first.',
  'refuse.tileInSight': 'A hero <r>has sight</r> of that tile. Close its door or move the hero first.',
};
