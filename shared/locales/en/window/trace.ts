export const traceWords = {
  button: 'Triggers fired: {count} of {total}',
  title: 'The triggers of this trial',
  fired:
    '{count, plural, =0 {Not fired.} one {Fired once} other {Fired # times, last}}{count, plural, =0 {} other {{round, plural, =0 { as the game started} other { in round #}}.}}',
};
