export const printedWords = {
  fileName: '{count, plural, =0 {Cartes} one {{name}} other {Héros}}',
  player: 'Joueur',
  level: 'Niveau',
  fallen: 'À ressusciter',
  powers: 'Pouvoirs',
  feats: 'Exploits piochés',
  withGear: '{count} sans objets',
  price: '{coins, number} pièces',
  fromLevel: 'Niveau {level} ou plus',
  heroCard: 'Pouvoirs du héros',
  surges: '{surges} :',
};
