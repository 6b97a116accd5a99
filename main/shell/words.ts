import type { Bilingual } from '../../shared/core/text.ts';

/** The text of native menus and dialogs. */
export const words = {
  file: { en: 'File', fr: 'Fichier' },
  openFile: { en: 'Open a File…', fr: 'Ouvrir un fichier…' },
  game: { en: 'Game', fr: 'Partie' },
  home: { en: 'Home', fr: 'Accueil' },
  newGame: { en: 'New Game…', fr: 'Nouvelle partie…' },
  savedGames: { en: 'Saved Games…', fr: 'Parties enregistrées…' },
  screens: { en: 'Screens and Phones…', fr: 'Écrans et téléphones…' },
  settings: { en: 'Settings…', fr: 'Réglages…' },
  quit: { en: 'Quit', fr: 'Quitter' },
  edit: { en: 'Edit', fr: 'Édition' },
  undo: { en: 'Undo', fr: 'Annuler' },
  redo: { en: 'Redo', fr: 'Rétablir' },
  cut: { en: 'Cut', fr: 'Couper' },
  copy: { en: 'Copy', fr: 'Copier' },
  paste: { en: 'Paste', fr: 'Coller' },
  selectAll: { en: 'Select All', fr: 'Tout sélectionner' },
  window: { en: 'Window', fr: 'Fenêtre' },
  togglefullscreen: { en: 'Full Screen', fr: 'Plein écran' },
  minimize: { en: 'Minimise', fr: 'Réduire' },
  hide: { en: 'Hide Oubliette', fr: 'Masquer Oubliette' },
  hideOthers: { en: 'Hide Others', fr: 'Masquer les autres' },
  help: { en: 'Help', fr: 'Aide' },
  rules: { en: 'Rules', fr: 'Règles' },
  about: { en: 'About Oubliette', fr: 'À propos d’Oubliette' },
  saveFile: { en: 'Save the file', fr: 'Enregistrer le fichier' },
  cannotSave: {
    en: 'The file could not be written there. Try another folder.',
    fr: 'Impossible d’écrire le fichier à cet endroit. Essayez un autre dossier.',
  },
} satisfies Record<string, Bilingual>;
