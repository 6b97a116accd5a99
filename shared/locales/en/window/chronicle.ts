export const blowWords = {
  result: ': {result}.',
  underWay: '…',
  miss: 'a miss',
  wounds: '{wounds, plural, =0 {no wound} one {# wound} other {# wounds}}',
  slain: '{many, select, true {{count} slain} other {slain}}',
  fallen: '{many, select, true {{count} down} other {down}}',
};

export const filterWords = {
  label: 'Show in the chronicle: {shown}',
  all: 'Everything',
  fights: 'Fights and wounds',
  exploring: 'Exploring and loot',
  stories: 'Stories',
  nothing: 'Nothing of that kind lately.',
};
