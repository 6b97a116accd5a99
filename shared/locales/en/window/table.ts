export const botWords = {
  button: 'Bots',
  lendMonster: 'Have a bot play this monster',
  lendMonsterDetail: 'Pick a monster first.',
  lendTurn: 'Have a bot finish this turn',
  lendTurnDetail: 'Only on the overlord’s turn.',
  players: 'Who plays…',
  playersDetail: 'Hand the overlord or a hero to a bot, or take them back.',
  playing: 'A bot is playing',
  paused: 'The bots are paused',
  takeBack: 'Take over',
};

export const waitWords = {
  heroes: 'The heroes',
  overlord: 'The overlord',
  elsewhere: 'Playing on another screen',
  playFor: 'Play for the heroes',
  handsShown: 'Heroes only. Their feats are showing.',
  hideHands: 'Hide the feats',
  toEditor: 'Back to the editor',
  leaveSeat: 'Give up my seat',
};

export const tabWords = {
  label: 'Panels',
  board: 'Board',
  party: 'Party',
  sheet: 'Sheet',
  feats: 'Feats',
  dice: 'Dice',
  noFeats: 'No feat in hand.',
};
