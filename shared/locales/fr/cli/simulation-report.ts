export const words = {
  notInRange:
    '--{name} attend un entier de {least, number, ::group-off} à {most, number, ::group-off}, et non « {given} ».',
  notOneOf: '--{name} attend une valeur parmi {known}, et non « {given} ».',
  otherGame: '{name} ne s’emploie pas avec --game {game}.',
  badParty: '--party attend deux à quatre héros différents, autant que --heroes si les deux sont donnés.',
  progress: 'Parties jouées : {played} sur {total}',
  dungeonRun:
    '{title} : {games, plural, one {# partie} other {# parties}} entre automates, {heroes} héros, niveau {level}, Seigneur {overlord, select, easy {facile} normal {normal} hard {difficile} classic {classique} other {aléatoire}}, graine {seed, number, ::group-off}.',
  dungeonWins: 'Les héros en ont gagné {heroWins}, et le Seigneur {overlordWins}.',
  rate: '{count} ({share, number, percent} ; intervalle à 95 % de {low, number, percent} à {high, number, percent})',
  relicRun:
    'Relic : {games, plural, one {# partie} other {# parties}} entre automates, {players} joueurs, {nemeses, plural, =0 {sans némésis} other {dont # némésis}}, graine {seed, number, ::group-off}.',
  relicWins: 'Un personnage en a gagné {characterWins}, une némésis {nemesisWins}, et personne {nobodyWins}.',
  unfinished: 'Inachevées après {roundLimit} tours : {unfinished}.',
  length: 'Durée médiane : {rounds} tours.',
  decisions: 'Nombre médian de décisions : {decisions}.',
  fault: 'La partie {game} a rencontré une erreur, et compte comme inachevée : {fault}',
};
