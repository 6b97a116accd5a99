export const keepsakeWords = {
  round: 'Round {round}',
  play: 'Play',
  pause: 'Pause',
  map: 'The map, with the party’s trail',
  slider: 'Moment of the game',
  credit: 'Played with Oubliette, an unofficial fan tool. Icons from game-icons.net, CC BY 3.0.',
};

export const cause = {
  notGame: 'This file holds a hero or a campaign. A keepsake is made from one saved game.',
  spoils:
    'The game is over, so this shows the whole map and spoils the scenario for anyone who has not played it.',
};
