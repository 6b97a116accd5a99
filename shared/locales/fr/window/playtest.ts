export const playtestWords = {
  intro:
    'Des automates jouent votre scénario à deux, trois et quatre héros. De vrais joueurs feront autrement : ce n’est qu’un repère.',
  games: 'Parties par taille d’équipe',
  level: 'Niveau',
  overlord: 'Seigneur',
  strength: '{strength, select, easy {Facile} normal {Normal} other {Difficile}}',
  start: 'Lancer les essais',
  again: 'Relancer les essais',
  cancel: 'Arrêter',
  progress: '{played, plural, one {# partie} other {# parties}} sur {total}',
  done: '{played} parties entre automates, au niveau {level}.',
  cancelled: 'Arrêté après {played, plural, one {# partie} other {# parties}} sur {total}.',
  failed: 'Les essais ont rencontré une erreur. Votre scénario n’a pas changé.',
  outdated: 'Le scénario a changé depuis ces essais.',
  wins: 'Victoires des héros',
  party: '{heroes} héros',
  share: '{share, number, percent}',
  tally:
    '{heroWins, plural, one {# gagnée} other {# gagnées}}, {overlordWins, plural, one {# perdue} other {# perdues}}, {unfinished, plural, one {# inachevée} other {# inachevées}}',
  verdict: '{verdict, select, hard {dur} easy {facile} other {équilibré}}',
  fairBand:
    'Un combat équilibré se situe entre les repères, de {least, number, percent} à {most, number, percent}.',
  unfinished:
    '{count, plural, one {# partie n’était pas finie} other {# parties n’étaient pas finies}} après {roundLimit} tours. Vérifiez que les héros peuvent trouver leur objectif.',
  lengths: 'Durée, en tours',
  won: 'Victoire des héros',
  lost: 'Victoire du Seigneur',
  bin: 'De {from} à {to} tours : {won, plural, one {# gagnée} other {# gagnées}}, {lost, plural, one {# perdue} other {# perdues}}',
  medians: 'Médiane : {medians}.',
  median: '{rounds, number} pour {heroes} héros',
  falls: 'Où tombent les héros',
  fallCount:
    '{count, plural, =0 {Aucun héros n’est tombé.} one {Un héros est tombé une fois : le plateau montre où.} other {Les héros sont tombés # fois. Plus une case du plateau est ardente, plus ils y sont tombés.}}',
};
