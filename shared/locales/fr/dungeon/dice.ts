export const dieNames = {
  red: 'rouge',
  blue: 'bleu',
  white: 'blanc',
  green: 'vert',
  yellow: 'jaune',
  black: 'noir',
  silver: 'argent',
  gold: 'or',
  stealth: 'furtivité',
};
