import type { Bilingual } from '../../shared/core/text.ts';

export const appWords = {
  range: { en: 'From {min} to {max}.', fr: 'De {min} à {max}.' },
  close: { en: 'Close', fr: 'Fermer' },
  cancel: { en: 'Cancel', fr: 'Annuler' },
  home: { en: 'Home', fr: 'Accueil' },
  settings: { en: 'Settings', fr: 'Réglages' },
  rules: { en: 'Rules', fr: 'Règles' },
  credits: { en: 'Credits', fr: 'Crédits' },
  language: { en: 'Language', fr: 'Langue' },
  scale: { en: 'Interface size', fr: 'Taille de l’interface' },
  percent: { en: '{share, number, percent}', fr: '{share, number, percent}' },
  largerScales: {
    en: 'A larger window offers larger sizes.',
    fr: 'Une fenêtre plus grande permet des tailles plus grandes.',
  },
  sounds: { en: 'Sounds', fr: 'Sons' },
  soundsDetail: { en: 'Dice, steps, blows and doors', fr: 'Dés, pas, coups et portes' },
  mute: { en: 'Mute', fr: 'Couper le son' },
  unmute: { en: 'Unmute', fr: 'Remettre le son' },
  spaceKey: { en: 'Space', fr: 'Espace' },
  enterKey: { en: 'Enter', fr: 'Entrée' },
  escapeKey: { en: 'Esc', fr: 'Échap' },
  tableOptions: { en: 'Table options', fr: 'Options de table' },
  optionsElsewhere: {
    en: 'Physical dice and house rules belong to each game. Choose them when you start one, or here while you play.',
    fr: 'Les dés réels et les règles maison sont propres à chaque partie. Choisissez-les en la créant, ou ici en cours de jeu.',
  },
  saveReport: { en: 'Save a report', fr: 'Enregistrer un rapport' },
  errorTitle: { en: 'The torch has gone out', fr: 'La torche s’est éteinte' },
  errorText: {
    en: 'This screen ran into a fault. Your game is safe: every step was saved as it happened.',
    fr: 'Cet écran a rencontré une erreur. Votre partie est intacte : chaque étape a été enregistrée.',
  },
  errorDetails: { en: 'Technical details', fr: 'Détails techniques' },
  reload: { en: 'Light it again', fr: 'La rallumer' },
} satisfies Record<string, Bilingual>;

export const creditWords = {
  project: {
    title: { en: 'Oubliette {version}', fr: 'Oubliette {version}' },
    text: {
      en: 'An unofficial fan tool for La Grosse variante, a variant of Descent: Journeys in the Dark. It is neither made nor endorsed by Fantasy Flight Games. Free software under the MIT licence.',
      fr: 'Un outil amateur non officiel pour La Grosse variante, une variante de Descent : Voyages dans les ténèbres. Il n’est ni produit ni approuvé par Fantasy Flight Games. Logiciel libre sous licence MIT.',
    },
  },
  icons: {
    title: { en: 'Icons', fr: 'Icônes' },
    text: {
      en: 'By Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0. Recoloured for the game.',
      fr: 'De Lorc, Delapouite et des autres artistes de game-icons.net, sous licence CC BY 3.0. Recolorées pour le jeu.',
    },
  },
  fonts: {
    title: { en: 'Typefaces', fr: 'Polices' },
    text: {
      en: 'Cinzel by Natanael Gama, Alegreya Sans by Juan Pablo del Peral and Oxanium by the Oxanium Project Authors, under the SIL Open Font License 1.1.',
      fr: 'Cinzel de Natanael Gama, Alegreya Sans de Juan Pablo del Peral et Oxanium des auteurs du projet Oxanium, sous licence SIL Open Font License 1.1.',
    },
  },
} satisfies Record<string, Record<'title' | 'text', Bilingual>>;
