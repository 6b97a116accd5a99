import { AMOUNT } from './choices.ts';

export const messages = {
  'relic.ruling.set': `Referee: <b>{who}</b> now has ${AMOUNT}.`,
  'relic.ruling.move': 'Referee: <b>{who}</b> is moved.',
  'relic.ruling.give': 'Referee: <b>{who}</b> gets <b>{card}</b>.',
  'relic.ruling.giveHidden': 'Referee: <b>{who}</b> gets a card in hand.',
  'relic.ruling.take': 'Referee: <b>{who}</b> loses <b>{card}</b>.',
  'relic.ruling.takeHidden': 'Referee: <b>{who}</b> loses a hidden card.',
  'relic.ruling.lay': 'Referee: <b>{card}</b> is laid on <b>{space}</b>.',
  'relic.ruling.lift': 'Referee: <b>{card}</b> is taken off <b>{space}</b>.',
  'relic.ruling.cancel': 'Referee: what was pending is cancelled.',
  'relic.ruling.endTurn': 'Referee: the turn ends.',
  'relic.result.referee': 'The referee gives the game to <b>{who}</b>.',
  'relic.refuse.ruling': 'That ruling does not fit this player, card or space.',
  'relic.refuse.notCalm':
    'Pieces are moved and cards taken away as a turn starts. Play on until then, or end this turn.',
  'relic.refuse.sheetFirst': 'Every seat must have a sheet first.',
};
