export const blowWords = {
  result: ' : {result}.',
  underWay: '…',
  miss: 'raté',
  wounds: '{wounds, plural, =0 {aucune blessure} one {# blessure} other {# blessures}}',
  slain: '{many, select, true {{count, plural, one {# mort} other {# morts}}} other {coup fatal}}',
  fallen: '{many, select, true {{count} à terre} other {à terre}}',
};

export const filterWords = {
  label: 'Montrer dans la chronique : {shown}',
  all: 'Tout',
  fights: 'Combats et blessures',
  exploring: 'Exploration et butin',
  stories: 'Récits',
  nothing: 'Rien de tel ces derniers temps.',
};
