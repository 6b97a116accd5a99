export const dieNames = {
  red: 'red',
  blue: 'blue',
  white: 'white',
  green: 'green',
  yellow: 'yellow',
  black: 'black',
  silver: 'silver',
  gold: 'gold',
  stealth: 'stealth',
};
