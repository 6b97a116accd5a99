export const powerMessages = {
  'ask.power': 'Does <b>{who}</b> use <b>{power}</b>?',
  'ask.powerOnWhom': 'On whom does <b>{who}</b> use <b>{power}</b>?',
  'choice.noPower': 'Not now',
  'log.usesPower': '<b>{who}</b> uses <b>{power}</b>. {text}',
  'log.powerReady': '<b>{who}</b> can use <b>{power}</b> again.',
  'log.powersSpent': 'Powers have been used {count} times in this turn. No more will act until the next.',
  'log.fatigueLost': '<b>{who}</b> loses {amount} fatigue.',
  'ask.shed': 'Which token does <b>{who}</b> shed?',
  'log.tokenShed': '<b>{who}</b> sheds a token: {token}.',
  'refuse.noSuchPower': 'This figure has no such power.',
  'refuse.powerCondition': 'This power’s condition is not met.',
  'refuse.powerSpent':
    'This power has been used {limit, select, attack {in this attack} turn {in this turn} area {in this area, and comes back when more monsters are revealed} other {in this game}}.',
  'refuse.powersSpent': 'No more powers can be used in this turn.',
  'refuse.nobodyConcerned': 'There is nobody for it to act on.',
  'refuse.lastLife': '{who} cannot pay with a last point of life.',
  'refuse.exhausted': 'This item has been used, and is ready again next turn.',
};
