export const printedWords = {
  fileName: '{count, plural, =0 {Cards} one {{name}} other {Heroes}}',
  player: 'Player',
  level: 'Level',
  fallen: 'Fallen',
  powers: 'Powers',
  feats: 'Feats drawn',
  withGear: '{count} without gear',
  price: '{coins, number} coins',
  fromLevel: 'Level {level} or more',
  heroCard: 'Hero’s powers',
  surges: '{surges}:',
};
