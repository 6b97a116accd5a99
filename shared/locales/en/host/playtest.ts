export const messages = {
  'playtest.unplayable': 'The bots cannot play this scenario yet: {problem}',
  'playtest.gone': 'A newer playtest has taken the place of this one.',
};
