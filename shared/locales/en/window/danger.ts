export const dangerWords = {
  exposed: 'Could hit {who} {where, select, there {after that walk} other {here}}',
  safe: 'No known enemy could hit {who} {where, select, there {after that walk} other {here}}.',
  peril: '{hit, number, percent}, {most, plural, =0 {no wound} one {# wound at most} other {up to # wounds}}',
  others: '{count, plural, one {and # other} other {and # others}}',
  inAll: 'On average, {wounds} wounds in all.',
  fall: '{share, number, percent} to fall.',
  reach: 'It can walk there',
  strike: 'It can strike there',
  inSight: 'In sight: {names}',
  nobodyInSight: 'Nobody in sight',
  range: 'Range {count}',
  clearSight: 'clear sight',
  blockedSight: 'no sight',
  walk: '{count} movement to walk there',
  pointAway: 'Point at another space.',
  keys: 'Hold V for sight, or R for a ruler.',
};

export const toolWords = {
  sight: {
    name: 'Sight from any space (hold {key})',
    how: 'Pick any space for what it sees. Press the eye again to play on.',
  },
  ruler: {
    name: 'Ruler (hold {key})',
    how: 'Pick two spaces. Press the ruler again to play on.',
  },
};
