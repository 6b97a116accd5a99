export const featWords = {
  title: 'Feats',
  held: '{count, plural, one {# feat} other {# feats}} in hand',
  play: 'Play',
  look: 'Look at the feats',
  curtainTitle: 'Overlord, look away',
  curtainText: 'The heroes’ feat cards are about to show.',
  curtainConfirm: 'Only the heroes are looking',
  asked: 'Offer feats during attacks and traps',
};

export const deckWords = { fighting: 'Fighting', subterfuge: 'Subterfuge', wizardry: 'Wizardry' };
