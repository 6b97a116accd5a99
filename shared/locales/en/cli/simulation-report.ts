export const words = {
  notInRange:
    '--{name} takes a whole number from {least, number, ::group-off} to {most, number, ::group-off}, not “{given}”.',
  notOneOf: '--{name} takes one of {known}, not “{given}”.',
  otherGame: '{name} does not go with --game {game}.',
  badParty: '--party takes two to four different heroes, as many as --heroes if both are given.',
  progress: 'Games played: {played} of {total}',
  dungeonRun:
    '{title}: {games, plural, one {# bot game} other {# bot games}}, {heroes} heroes, level {level}, {overlord, select, easy {easy} normal {normal} hard {hard} classic {classic} other {random}} overlord, seed {seed, number, ::group-off}.',
  dungeonWins: 'The heroes won {heroWins}, and the overlord {overlordWins}.',
  rate: '{count} ({share, number, percent}; 95% interval {low, number, percent} to {high, number, percent})',
  relicRun:
    'Relic: {games, plural, one {# bot game} other {# bot games}}, {players} players, {nemeses, plural, =0 {no nemesis} one {# nemesis} other {# nemeses}}, seed {seed, number, ::group-off}.',
  relicWins: 'A character won {characterWins}, a nemesis {nemesisWins}, and nobody {nobodyWins}.',
  unfinished: 'Unfinished after {roundLimit} rounds: {unfinished}.',
  length: 'Median length: {rounds} rounds.',
  decisions: 'Median number of decisions: {decisions}.',
  fault: 'Game {game} ran into a fault, and counts as unfinished: {fault}',
};
