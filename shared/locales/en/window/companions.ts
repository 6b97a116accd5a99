export const instructionWords = {
  none: { tell: 'Use your judgement', doing: 'Give an instruction' },
  hold: { tell: 'Hold this space', doing: 'Holding' },
  follow: { tell: 'Follow {other}', doing: 'Following {other}' },
  attack: { tell: 'Go for {other}', doing: 'Going for {other}' },
};

export const hintWords = {
  ask: 'Suggest a move',
  askDetail: 'What a bot would do here, and why ({key})',
  play: 'Play it',
  dismiss: 'Close',
  none: 'There is nothing to suggest just now.',
};

export const hintReasons = {
  first: 'This hero is best placed to go first, without getting in the others’ way.',
  quarry: 'The quest needs this monster dead.',
  finishOff: 'It is likely to die of this blow, and would then strike no more.',
  worst: 'Of the monsters in reach, this blow does most to spare the party.',
  hunt: 'There are monsters to fight, and this is the best place to be.',
  retreat: 'With so little life left, it is best to get out of reach.',
  revive: 'A fallen friend can be revived with a healing potion.',
  loot: 'This hero is the nearest to some loot.',
  travel: 'This leads to the nearest thing left to do or explore.',
  finish: 'All that is left is to get there.',
  defend: 'It is best to stay by what needs defending.',
  search: 'No way on is known, so the walls must be searched.',
  follow: 'It keeps the party together.',
  hold: 'This space is worth holding.',
  order: 'No attack is worth making now, so the turn is best spent preparing.',
  drink: 'This is the moment for that potion.',
  gear: 'There is better gear to wear, and changing is free before the action.',
  give: 'A friend needs it more.',
  power: 'It pays to use it now.',
  spent: 'Nothing that is left would help.',
  escort: 'An escort is safest among the heroes.',
};

export const intentWords = {
  approach: 'The monsters are closing in.',
  mass: 'The monsters are gathering for a charge.',
  scatter: 'The monsters strike wherever they can.',
  strike: 'The overlord has an eye on {who}.',
  gangUp: 'The monsters gang up on {who}.',
  finish: 'The overlord means to finish off {who}.',
  guard: 'The monsters close ranks round {who}.',
};

export const bossLines = {
  first: '“You have come a long way to lie down.”',
  second: '“I have kept a place for each of you.”',
  third: '“Mind the bones. They were visitors too.”',
  fourth: '“Leave now, and I shall only keep your boots.”',
  hurt: '“That was my good side.”',
  finish: '“Hold still, {who}. It is nearly over.”',
};
