export const featWords = {
  title: 'Exploits',
  held: '{count, plural, one {# exploit} other {# exploits}} en main',
  play: 'Jouer',
  look: 'Voir les exploits',
  curtainTitle: 'Seigneur, détournez les yeux',
  curtainText: 'Les cartes d’exploit des héros vont apparaître.',
  curtainConfirm: 'Seuls les héros regardent',
  asked: 'Proposer les exploits pendant les attaques et les pièges',
};

export const deckWords = { fighting: 'Combat', subterfuge: 'Subterfuge', wizardry: 'Magie' };
