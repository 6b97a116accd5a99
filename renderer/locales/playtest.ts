import type { Bilingual } from '../../shared/core/text.ts';

export const playtestWords = {
  intro: {
    en: 'Bots play your scenario with two, three and four heroes. People will fare differently, so take it as a guide.',
    fr: 'Des automates jouent votre scénario à deux, trois et quatre héros. De vrais joueurs feront autrement : ce n’est qu’un repère.',
  },
  games: { en: 'Games for each party size', fr: 'Parties par taille d’équipe' },
  level: { en: 'Level', fr: 'Niveau' },
  overlord: { en: 'Overlord', fr: 'Seigneur' },
  strength: {
    en: '{strength, select, easy {Easy} normal {Normal} other {Hard}}',
    fr: '{strength, select, easy {Facile} normal {Normal} other {Difficile}}',
  },
  start: { en: 'Run the playtest', fr: 'Lancer les essais' },
  again: { en: 'Run it again', fr: 'Relancer les essais' },
  cancel: { en: 'Stop', fr: 'Arrêter' },
  progress: {
    en: '{played} of {total} games',
    fr: '{played, plural, one {# partie} other {# parties}} sur {total}',
  },
  done: {
    en: '{played} bot games, at level {level}.',
    fr: '{played} parties entre automates, au niveau {level}.',
  },
  cancelled: {
    en: 'Stopped after {played} of {total} games.',
    fr: 'Arrêté après {played, plural, one {# partie} other {# parties}} sur {total}.',
  },
  failed: {
    en: 'The playtest ran into a fault. Your scenario is unchanged.',
    fr: 'Les essais ont rencontré une erreur. Votre scénario n’a pas changé.',
  },
  outdated: {
    en: 'The scenario has changed since this playtest.',
    fr: 'Le scénario a changé depuis ces essais.',
  },
  wins: { en: 'How often the heroes win', fr: 'Victoires des héros' },
  party: { en: '{heroes} heroes', fr: '{heroes} héros' },
  share: { en: '{share, number, percent}', fr: '{share, number, percent}' },
  tally: {
    en: '{heroWins} won, {overlordWins} lost, {unfinished} unfinished',
    fr: '{heroWins, plural, one {# gagnée} other {# gagnées}}, {overlordWins, plural, one {# perdue} other {# perdues}}, {unfinished, plural, one {# inachevée} other {# inachevées}}',
  },
  verdict: {
    en: '{verdict, select, hard {hard} easy {easy} other {fair}}',
    fr: '{verdict, select, hard {dur} easy {facile} other {équilibré}}',
  },
  fairBand: {
    en: 'A fair fight lies between the marks, from {least, number, percent} to {most, number, percent}.',
    fr: 'Un combat équilibré se situe entre les repères, de {least, number, percent} à {most, number, percent}.',
  },
  unfinished: {
    en: '{count, plural, one {# game was} other {# games were}} not over after {roundLimit} rounds. Check that the heroes can find their goal.',
    fr: '{count, plural, one {# partie n’était pas finie} other {# parties n’étaient pas finies}} après {roundLimit} tours. Vérifiez que les héros peuvent trouver leur objectif.',
  },
  lengths: { en: 'Length, in rounds', fr: 'Durée, en tours' },
  won: { en: 'Heroes won', fr: 'Victoire des héros' },
  lost: { en: 'Overlord won', fr: 'Victoire du Seigneur' },
  bin: {
    en: '{from} to {to} rounds: {won} won, {lost} lost',
    fr: 'De {from} à {to} tours : {won, plural, one {# gagnée} other {# gagnées}}, {lost, plural, one {# perdue} other {# perdues}}',
  },
  medians: { en: 'Median: {medians}.', fr: 'Médiane : {medians}.' },
  median: { en: '{rounds, number} for {heroes} heroes', fr: '{rounds, number} pour {heroes} héros' },
  falls: { en: 'Where heroes fall', fr: 'Où tombent les héros' },
  fallCount: {
    en: '{count, plural, =0 {No hero fell.} one {A hero fell once: the board shows where.} other {Heroes fell # times. The hotter a space on the board, the more fell there.}}',
    fr: '{count, plural, =0 {Aucun héros n’est tombé.} one {Un héros est tombé une fois : le plateau montre où.} other {Les héros sont tombés # fois. Plus une case du plateau est ardente, plus ils y sont tombés.}}',
  },
} satisfies Record<string, Bilingual>;
