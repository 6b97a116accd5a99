import type { Bilingual } from '../../shared/core/text.ts';

export const homeWords = {
  tagline: {
    en: 'One overlord. A handful of heroes. A long way down.',
    fr: 'Un Seigneur. Une poignée de héros. Une longue descente.',
  },
  continue: { en: 'Continue', fr: 'Continuer' },
  continueDetail: { en: '{title}, round {round}', fr: '{title}, tour {round}' },
  confirmDetail: { en: '{title}: a result to confirm', fr: '{title} : un résultat à confirmer' },
  newGame: { en: 'New game', fr: 'Nouvelle partie' },
  newGameDetail: { en: 'Choose a dungeon and gather a party', fr: 'Choisir un donjon et réunir une équipe' },
  tutorial: { en: 'Learn to play', fr: 'Apprendre à jouer' },
  tutorialDetail: { en: 'A short guided dungeon, ready to go', fr: 'Un petit donjon guidé, prêt à jouer' },
  savedGames: { en: 'Saved games', fr: 'Parties enregistrées' },
  savedCount: {
    en: '{count, plural, =0 {None yet} one {# game} other {# games}}',
    fr: '{count, plural, =0 {Aucune pour l’instant} one {# partie} other {# parties}}',
  },
  fanTool: {
    en: 'An unofficial fan tool for La Grosse variante',
    fr: 'Outil amateur non officiel pour La Grosse variante',
  },
  inProgress: { en: 'In progress, round {round}', fr: 'En cours, tour {round}' },
  savedAt: {
    en: '{when, date, long} at {when, time, short}',
    fr: '{when, date, long} à {when, time, short}',
  },
  open: { en: 'Open', fr: 'Ouvrir' },
  delete: { en: 'Delete', fr: 'Supprimer' },
  deleteTitle: { en: 'Delete this game?', fr: 'Supprimer cette partie ?' },
  deleteText: {
    en: '“{title}”, round {round}, and its whole chronicle will be lost. This cannot be undone.',
    fr: '« {title} », tour {round}, et toute sa chronique seront perdus. C’est définitif.',
  },
  noSavesTitle: { en: 'No tale has been told yet', fr: 'Aucun récit pour l’instant' },
  noSavesText: {
    en: 'Every game is saved here by itself, step by step. Stop whenever you like, even in mid-attack.',
    fr: 'Chaque partie s’enregistre ici toute seule, pas à pas. Arrêtez-vous quand vous voulez, même en pleine attaque.',
  },
} satisfies Record<string, Bilingual>;
